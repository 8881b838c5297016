package cardlist_test

import (
	"slices"
	"testing"

	"groundrules/internal/cardlist"
)

func TestACollectionKeepsWhatIsOwnedAndAsksAboutWhatIsUnclear(t *testing.T) {
	const header, chart = "Name,Pts,OB/C,Spd/IP,Pos,H,SO,GB,BB,1B,HR", ",200,9,B,CF+2,L,1-2,3-5,6-9,10-18,19+"
	marked := header + ",HAVE?\n"
	for _, row := range [][2]string{{"Al", "Yes"}, {"Bo", "no"}, {"Cy", ""}, {"Di", "2"}, {"Ed", "0"}, {"Flo", "X"}, {"Gil", "maybe"}} {
		marked += row[0] + chart + "," + row[1] + "\n"
	}
	files := []cardlist.File{{Name: "marked.csv", Data: []byte(marked)}, {Name: "unmarked.csv", Data: []byte(header + "\nHal" + chart)}}
	list, err := cardlist.Import(files, cardlist.Options{Collection: true})
	if err != nil {
		t.Fatal(err)
	}
	var names []string
	for _, c := range list.Set.Cards {
		names = append(names, c.Name)
	}
	if !slices.Equal(names, []string{"Al", "Di", "Flo", "Hal"}) || len(list.Rejected) != 1 || list.Rejected[0].Name != "Gil" {
		t.Errorf("kept %v, and rejected %v", names, list.Rejected)
	}
}
