// Uses each part of Go's library that touches the system, and prints what it finds.
package main

import (
	"crypto/rand"
	"fmt"
	"io"
	"os"
	"os/signal"
	"path/filepath"
	"runtime"
	"syscall"
	"time"
)

func main() {
	fmt.Println(os.ReadFile("/dev/stdin"))
	top, err := os.MkdirTemp("/tmp", "survey")
	fmt.Println(err, os.Chdir(top), os.MkdirAll("a/b", 0700), os.WriteFile("a/b/c", []byte("hello"), 0600))
	fmt.Println(os.Rename("a/b/c", "a/d"), os.Truncate("a/d", 2), os.Chmod("a/d", 0600))
	fmt.Println(filepath.Glob("a/*"))
	from, _ := os.Open("a/d")
	to, _ := os.CreateTemp(".", "")
	fmt.Println(io.Copy(to, from))
	here, err := os.Getwd()
	fmt.Println(filepath.Base(here) == filepath.Base(top), err, os.Chdir("/"), os.RemoveAll(top))
	zone, err := time.LoadLocation("Asia/Seoul")
	fmt.Println(err, zone, time.Unix(0, 0))
	fmt.Println(rand.Read(make([]byte, 8)))
	fmt.Println(runtime.NumCPU())
	fmt.Println(os.Executable())
	signals := make(chan os.Signal, 1)
	signal.Notify(signals, syscall.SIGUSR1)
	go syscall.Kill(os.Getpid(), syscall.SIGUSR1)
	fmt.Println(<-signals)
	reader, writer, _ := os.Pipe()
	time.AfterFunc(time.Millisecond, func() { writer.Close() })
	fmt.Println(io.ReadAll(reader))
	fmt.Println("end")
}
