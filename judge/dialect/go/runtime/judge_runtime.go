// Makes every call to a Go function or type. The format of calls and results is in dialect/wire.h.
// It shares a package with the solution, hence the prefix on every name, imports included.
package main

import (
	judgeBufio "bufio"
	judgeHex "encoding/hex"
	judgeFmt "fmt"
	judgeOs "os"
	judgeReflect "reflect"
	judgeDebug "runtime/debug"
	judgeStrconv "strconv"
	judgeStrings "strings"
)

// A tree with more nodes is taken to have a cycle.
const judgeMaxNodes = 2000000

type judgeValue = judgeReflect.Value

type judgeCall struct {
	line   string
	result *judgeBufio.Writer
	// Go's characters are numbers, so only the call can tell which a result is.
	characters  bool
	expectation string
	lastTree    []judgeValue
}

func (c *judgeCall) token() (token string) {
	token, c.line, _ = judgeStrings.Cut(c.line, " ")
	return token
}

func (c *judgeCall) integer() int {
	number, _ := judgeStrconv.Atoi(c.token())
	return number
}

func (c *judgeCall) text() string {
	bytes, _ := judgeHex.DecodeString(c.token()[1:])
	return string(bytes)
}

// Fills in `value`, or returns false if its type cannot hold the argument.
func (c *judgeCall) get(value judgeValue, element byte, dimensions int) bool {
	kind := value.Kind()
	switch {
	case dimensions > 0:
		size := c.integer()
		if kind != judgeReflect.Slice {
			return false
		}
		value.Set(judgeReflect.MakeSlice(value.Type(), size, size))
		for i := 0; i < size; i++ {
			if !c.get(value.Index(i), element, dimensions-1) {
				return false
			}
		}
	case kind == judgeReflect.Pointer && (element == 'L' || element == 'T'):
		c.getNodes(value, element == 'T')
	case kind == judgeReflect.String && (element == 'c' || element == 's'):
		value.SetString(c.text())
	case kind == judgeReflect.Uint8 && element == 'c':
		value.SetUint(uint64(c.text()[0]))
	case kind == judgeReflect.Int32 && element == 'c':
		value.SetInt(int64([]rune(c.text())[0]))
	case kind == judgeReflect.Bool && element == 'b':
		value.SetBool(c.token() == "1")
	case value.CanInt() && (element == 'i' || element == 'l'):
		value.SetInt(int64(c.integer()))
	case value.CanUint() && (element == 'i' || element == 'l'):
		value.SetUint(uint64(c.integer()))
	case value.CanFloat() && (element == 'i' || element == 'l' || element == 'd'):
		number, _ := judgeStrconv.ParseFloat(c.token(), 64)
		value.SetFloat(number)
	default:
		return false
	}
	return true
}

func judgeField(node judgeValue, name string) judgeValue { return node.Elem().FieldByName(name) }

func (c *judgeCall) getNodes(first judgeValue, tree bool) {
	size := c.integer()
	if size < 0 {
		first.Set(c.lastTree[^size])
		return
	}
	nodes := make([]judgeValue, size)
	if tree {
		c.lastTree = nodes
	}
	for i := range nodes {
		nodes[i] = judgeReflect.New(first.Type().Elem())
		judgeField(nodes[i], "Val").SetInt(int64(c.integer()))
		slot, link := 2*i-2, "Next"
		if tree {
			slot = c.integer()
			link = [...]string{"Left", "Right"}[slot&1]
		}
		if i == 0 {
			first.Set(nodes[i])
		} else {
			judgeField(nodes[slot/2], link).Set(nodes[i])
		}
	}
}

func (c *judgeCall) word(word string) {
	c.result.WriteString(word)
	c.result.WriteByte(' ')
}

func (c *judgeCall) putText(text string) { c.word("x" + judgeHex.EncodeToString([]byte(text))) }

func (c *judgeCall) put(value judgeValue) {
	switch kind := value.Kind(); {
	case kind == judgeReflect.Slice || kind == judgeReflect.Array:
		c.word("[")
		for i := 0; i < value.Len(); i++ {
			c.put(value.Index(i))
		}
		c.word("]")
	case kind == judgeReflect.Interface:
		c.put(value.Elem())
	case kind == judgeReflect.Invalid || kind == judgeReflect.Pointer && value.IsNil():
		c.word("null")
	case kind == judgeReflect.Pointer && judgeField(value, "Left").IsValid():
		c.putTree(value)
	case kind == judgeReflect.Pointer:
		c.putList(value)
	case kind == judgeReflect.Bool:
		c.word(judgeStrconv.FormatBool(value.Bool()))
	case kind == judgeReflect.Uint8 && c.characters:
		c.putText(string([]byte{byte(value.Uint())}))
	case kind == judgeReflect.Int32 && c.characters:
		c.putText(string(rune(value.Int())))
	case value.CanInt():
		c.word(judgeStrconv.FormatInt(value.Int(), 10))
	case value.CanUint():
		c.word(judgeStrconv.FormatUint(value.Uint(), 10))
	case value.CanFloat():
		c.word(judgeStrconv.FormatFloat(value.Float(), 'g', -1, 64))
	default:
		c.putText(value.String())
	}
}

func (c *judgeCall) putNodes(nodes []judgeValue) {
	c.word("[")
	for _, node := range nodes {
		if node.IsNil() {
			c.word("null")
		} else {
			c.put(judgeField(node, "Val"))
		}
	}
	c.word("]")
}

func (c *judgeCall) putList(node judgeValue) {
	var nodes []judgeValue
	for ; !node.IsNil(); node = judgeField(node, "Next") {
		if len(nodes) > 0 && nodes[len(nodes)/2].Pointer() == node.Pointer() {
			c.word("endless")
			return
		}
		nodes = append(nodes, node)
	}
	c.putNodes(nodes)
}

func (c *judgeCall) putTree(root judgeValue) {
	order := []judgeValue{root}
	for i := 0; i < len(order); i++ {
		if len(order) > 2*judgeMaxNodes+1 {
			c.word("endless")
			return
		}
		if !order[i].IsNil() {
			order = append(order, judgeField(order[i], "Left"), judgeField(order[i], "Right"))
		}
	}
	c.putNodes(order)
}

// Calls `function` with the arguments that `codes` describe, after the receiver if there is one.
func (c *judgeCall) call(function interface{}, receiver []judgeValue, codes []string) (arguments, results []judgeValue) {
	callee := judgeReflect.ValueOf(function)
	arguments = append(arguments, receiver...)
	for _, code := range codes {
		argument := judgeReflect.New(callee.Type().In(len(arguments))).Elem()
		if !c.get(argument, code[0], int(code[1]-'0')) {
			panic(c.expectation)
		}
		arguments = append(arguments, argument)
	}
	return arguments[len(receiver):], callee.Call(arguments)
}

func (c *judgeCall) answer(functions []interface{}, description [][]string) {
	var receiver []judgeValue
	if functions[0] != nil {
		_, made := c.call(functions[0], nil, description[0])
		receiver = []judgeValue{made[0]}
		if made[0].Kind() != judgeReflect.Pointer {
			receiver[0] = judgeReflect.New(made[0].Type())
			receiver[0].Elem().Set(made[0])
		}
	}
	for number := c.integer(); number >= 0; number = c.integer() {
		words := description[number+1]
		arguments, results := c.call(functions[number+1], receiver, words[3:])
		c.word(judgeStrconv.Itoa(number))
		if words[1] != "-" {
			c.characters = words[1] == "c"
			c.put(results[0])
		}
		if judged, _ := judgeStrconv.Atoi(words[2]); judged >= 0 {
			c.characters = words[3+judged][0] == 'c'
			c.put(arguments[judged])
		}
	}
}

// Reports a panic as Go does, without the harness's frames, which would crowd out the solution's.
func judgeReportPanic() {
	if cause := recover(); cause != nil {
		_, frames, _ := judgeStrings.Cut(string(judgeDebug.Stack()), "\npanic(")
		frames, _, _ = judgeStrings.Cut(judgeStrings.SplitN(frames, "\n", 3)[2], "reflect.Value.call(")
		judgeFmt.Fprintf(judgeOs.Stderr, "panic: %v\n\ngoroutine 1 [running]:\n%s", cause, frames)
		judgeOs.Exit(2)
	}
}

// `functions` gives the constructor or nil, and then the callees. The description is that of
// dialect/target.h.
func judgeServe(functions func() []interface{}, description, expectation string, variables ...interface{}) {
	defer judgeReportPanic()
	calls := judgeBufio.NewReaderSize(judgeOs.NewFile(3, "calls"), 1<<16)
	c := judgeCall{result: judgeBufio.NewWriter(judgeOs.NewFile(4, "results")), expectation: expectation}
	var parts [][]string
	for _, part := range judgeStrings.Split(description, ";") {
		parts = append(parts, judgeStrings.Fields(part))
	}
	rewind := func() {}
	if judgeOs.Getenv("JUDGE_MANY_CALLS") != "" {
		rewind = judgeRewinder(variables)
	}
	for {
		var failure error
		if c.line, failure = calls.ReadString('\n'); failure != nil {
			return
		}
		c.answer(functions(), parts)
		c.result.WriteString(".\n")
		c.result.Flush()
		rewind()
	}
}
