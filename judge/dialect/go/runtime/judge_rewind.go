// Puts back the solution's package variables, and all that they lead to, between the calls of a
// search. What cannot be put back ends the process, which leaves the inputs to new ones.
package main

import (
	judgeReflect "reflect"
	judgeUnsafe "unsafe"
)

type judgePlace struct {
	address uintptr
	length  int
	kind    judgeReflect.Type
}

type judgeRewind struct {
	steps []func()
	seen  map[judgePlace]bool
}

func (r *judgeRewind) isNew(value judgeValue, length int) bool {
	place := judgePlace{value.Pointer(), length, value.Type()}
	known := r.seen[place]
	r.seen[place] = true
	return !known && !value.IsNil()
}

func judgeCopyOf(value judgeValue) judgeValue {
	duplicate := judgeReflect.New(value.Type()).Elem()
	duplicate.Set(value)
	return duplicate
}

// Saves what `value` refers to. It must be addressable, which opens its unexported fields.
func (r *judgeRewind) save(value judgeValue) {
	value = judgeReflect.NewAt(value.Type(), judgeUnsafe.Pointer(value.UnsafeAddr())).Elem()
	switch value.Kind() {
	case judgeReflect.Pointer:
		if r.isNew(value, 0) {
			target, saved := value.Elem(), judgeCopyOf(value.Elem())
			r.steps = append(r.steps, func() { target.Set(saved) })
			r.save(saved)
		}
	case judgeReflect.Slice:
		if items := value.Slice(0, value.Cap()); r.isNew(items, items.Len()) {
			saved := judgeReflect.MakeSlice(items.Type(), items.Len(), items.Len())
			judgeReflect.Copy(saved, items)
			r.steps = append(r.steps, func() { judgeReflect.Copy(items, saved) })
			r.saveItems(saved)
		}
	case judgeReflect.Map:
		if r.isNew(value, 0) {
			r.saveMap(value)
		}
	case judgeReflect.Array:
		r.saveItems(value)
	case judgeReflect.Struct:
		for i := 0; i < value.NumField(); i++ {
			r.save(value.Field(i))
		}
	case judgeReflect.Interface:
		if !value.IsNil() {
			r.save(judgeCopyOf(value.Elem()))
		}
	case judgeReflect.Func, judgeReflect.Chan, judgeReflect.UnsafePointer:
		if !value.IsNil() {
			panic("its state is out of reach")
		}
	}
}

func (r *judgeRewind) saveItems(items judgeValue) {
	for i := 0; i < items.Len() && items.Type().Elem().Kind() > judgeReflect.Complex128; i++ {
		r.save(items.Index(i))
	}
}

func (r *judgeRewind) saveMap(table judgeValue) {
	var entries [][2]judgeValue
	for entry := table.MapRange(); entry.Next(); {
		key, item := judgeCopyOf(entry.Key()), judgeCopyOf(entry.Value())
		entries = append(entries, [2]judgeValue{key, item})
		r.save(key)
		r.save(item)
	}
	r.steps = append(r.steps, func() {
		for _, key := range table.MapKeys() {
			table.SetMapIndex(key, judgeValue{})
		}
		for _, entry := range entries {
			table.SetMapIndex(entry[0], entry[1])
		}
	})
}

// `variables` are pointers.
func judgeRewinder(variables []interface{}) func() {
	r := judgeRewind{seen: map[judgePlace]bool{}}
	r.saveItems(judgeReflect.ValueOf(variables))
	return func() {
		for _, step := range r.steps {
			step()
		}
	}
}
