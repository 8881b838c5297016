package office

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"

	"groundrules/internal/formula"
)

// Blank is an act of the kind as JSON, with every key and an empty value for each, for someone to fill in.
func (k Kind) Blank() map[string]any { return blankOf(k.Type, 0).(map[string]any) }

func blankOf(t reflect.Type, depth int) any {
	const deepest = 6
	marshaler := reflect.TypeFor[json.Marshaler]()
	switch kind := t.Kind(); {
	case depth > deepest || kind == reflect.Interface:
		return nil
	case kind == reflect.Pointer:
		return blankOf(t.Elem(), depth)
	case depth > 0 && reflect.PointerTo(t).Implements(marshaler):
		return reflect.New(t).Interface()
	case kind == reflect.Slice:
		return []any{blankOf(t.Elem(), depth+1)}
	case kind == reflect.Array:
		return slices.Repeat([]any{blankOf(t.Elem(), depth+1)}, t.Len())
	case kind == reflect.Struct:
		blank := map[string]any{}
		for key, field := range fieldsOf(t) {
			blank[key] = blankOf(field, depth+1)
		}
		return blank
	}
	return reflect.Zero(t).Interface()
}

// fieldsOf is a struct's types by their JSON keys.
func fieldsOf(t reflect.Type) map[string]reflect.Type {
	fields := map[string]reflect.Type{}
	for _, f := range reflect.VisibleFields(t) {
		if key, _, _ := strings.Cut(f.Tag.Get("json"), ","); key != "" && key != "-" {
			fields[key] = f.Type
		}
	}
	return fields
}

// KindNamed finds a kind of act, with hyphens or underscores in its name.
func KindNamed(name string) (Kind, error) {
	if k, known := kinds[strings.ReplaceAll(strings.ToLower(name), "-", "_")]; known {
		return k, nil
	}
	return Kind{}, fmt.Errorf("there is no kind of act %.40q%s", name, formula.Advice(name, slices.Sorted(maps.Keys(kinds))))
}

// Spell makes an act's JSON from pairs such as team=ALD or gives.players=ald01,ald02. Any value may be JSON.
func (k Kind) Spell(pairs []string) ([]byte, error) {
	act := map[string]any{}
	for _, pair := range pairs {
		path, value, isPair := strings.Cut(pair, "=")
		if !isPair {
			return nil, fmt.Errorf("write %.40q as KEY=VALUE", pair)
		}
		if err := spellInto(act, k.Name, k.Type, path, value); err != nil {
			return nil, err
		}
	}
	return json.Marshal(act)
}

func spellInto(object map[string]any, name string, t reflect.Type, path, value string) error {
	if t.Kind() == reflect.Pointer {
		t = t.Elem()
	}
	key, rest, nested := strings.Cut(path, ".")
	var fields map[string]reflect.Type
	switch t.Kind() {
	case reflect.Struct:
		fields = fieldsOf(t)
	case reflect.Map:
		fields = map[string]reflect.Type{key: t.Elem()}
	default:
		return fmt.Errorf("%s has no keys of its own; give it as %[1]s=VALUE", name)
	}
	inner, isObject := object[key].(map[string]any)
	switch {
	case fields[key] == nil:
		return fmt.Errorf("%s has no key %.40q%s", name, key, formula.Advice(key, slices.Sorted(maps.Keys(fields))))
	case object[key] != nil && (!nested || !isObject):
		return fmt.Errorf("%s is given twice; write a list with commas", key)
	case !nested:
		object[key] = spell(fields[key], value)
		return nil
	case !isObject:
		inner = map[string]any{}
		object[key] = inner
	}
	return spellInto(inner, key, fields[key], rest, value)
}

// misfit says what a key takes, in JSON's words and not Go's.
func misfit(e *json.UnmarshalTypeError) error {
	takes := "an object"
	switch zero := reflect.Zero(e.Type); {
	case zero.CanInt() || zero.CanUint():
		takes = "a whole number"
	case zero.Kind() == reflect.Bool:
		takes = "true or false"
	case zero.Kind() == reflect.String:
		takes = "text"
	case zero.Kind() == reflect.Slice || zero.Kind() == reflect.Array:
		takes = "a list"
	}
	return fmt.Errorf("in %s, %s is needed", cmp.Or(e.Field, "the act"), takes)
}

func spell(t reflect.Type, value string) any {
	isList := t.Kind() == reflect.Slice || t.Kind() == reflect.Array
	switch {
	case isList && !strings.HasPrefix(value, "["):
		var items []any
		for item := range strings.SplitSeq(value, ",") {
			items = append(items, spell(t.Elem(), strings.TrimSpace(item)))
		}
		return items
	case t.Kind() != reflect.String && json.Valid([]byte(value)):
		return json.RawMessage(value)
	}
	return value
}
