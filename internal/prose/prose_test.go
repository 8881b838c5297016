package prose

import "testing"

func TestWording(t *testing.T) {
	for _, c := range [][2]string{
		{Count(0, "game"), "0 games"}, {Count(1, "game"), "1 game"},
		{Ordinal(1), "1st"}, {Ordinal(10), "10th"}, {Ordinal(12), "12th"}, {Ordinal(23), "23rd"}, {Ordinal(111), "111th"},
		{List(nil), ""}, {List([]string{"a"}), "a"}, {List([]string{"a", "b", "c"}), "a, b and c"},
		{Capital(""), ""}, {Capital("élan vital"), "Élan vital"},
		{OneLine(" The \t Owls\n"), "The Owls"},
	} {
		if c[0] != c[1] {
			t.Errorf("got %q, want %q", c[0], c[1])
		}
	}
}
