package cardmaker

import (
	"math/rand/v2"
	"strings"
)

// inventedClubs are by league, then division, five to each.
var inventedClubs = [...]struct{ id, name, park string }{
	{"ALD", "Alder Bay Whalers", "Chandlery Field"},
	{"BRK", "Brickhaven Masons", "Kiln Yard"},
	{"CAP", "Cape Merrow Keepers", "Beacon Park"},
	{"DUN", "Dunmarsh Herons", "The Levee"},
	{"EAS", "Eastwick Ferrymen", "Slipway Grounds"},
	{"FAL", "Falls Junction Switchmen", "Roundhouse Park"},
	{"GRA", "Granite Hollow Quarrymen", "Ledge Field"},
	{"HAR", "Harrow City Threshers", "Granary Stadium"},
	{"IRO", "Ironmouth Foundrymen", "Crucible Dome"},
	{"JUN", "Juniper Lake Loons", "Boathouse Park"},
	{"KES", "Kestrel Point Gales", "Headland Field"},
	{"LOM", "Loma Dorada Sol", "Estadio del Valle"},
	{"MES", "Mesa Roja Roadrunners", "Arroyo Park"},
	{"NOR", "North Cedar Sawyers", "Timber Dome"},
	{"OPA", "Opal Springs Prospectors", "Summit Field"},
	{"PEN", "Penwick Harbor Schooners", "Drydock Park"},
	{"QUI", "Quill Haven Printers", "Broadsheet Field"},
	{"RAV", "Ravensport Corsairs", "Battery Grounds"},
	{"SAL", "Saltmeadow Oystermen", "Tidewater Park"},
	{"TAM", "Tamarack Trappers", "Portage Dome"},
	{"UMB", "Umber Hills Colliers", "Pithead Park"},
	{"VES", "Vesper Nighthawks", "Lamplight Field"},
	{"WIL", "Willow Bend Paddlers", "Landing Park"},
	{"YAR", "Yarrow Plains Drovers", "Stockyard Stadium"},
	{"ZEN", "Zenith Aviators", "Hangar Dome"},
	{"ARB", "Arbor Vista Vintners", "Terrace Park"},
	{"BLU", "Bluewater Cormorants", "Breakwater Field"},
	{"COP", "Copper Gulch Burros", "Smelter Park"},
	{"DEL", "Delmar Palms Pelicans", "Esplanade Stadium"},
	{"EMB", "Ember Ridge Smokejumpers", "Lookout Field"},
}

// nameStock is one tradition's given names, and the beginnings and endings that its surnames are coined from.
type nameStock struct{ given, stems, endings []string }

func stock(given, stems, endings string) nameStock {
	return nameStock{strings.Fields(given), strings.Fields(stems), strings.Fields(endings)}
}

var (
	englishNames = stock(
		"Abe Amos Barrett Beau Cal Clay Colby Curtis Dale Darnell Dex Drew Eli Emmett Floyd Gus Hal Isaiah Jalen Jonah Kip "+
			"Lamar Lyle Malik Marcus Miles Ned Nolan Otis Owen Perry Quincy Reggie Russ Silas Terrence Toby Vern Wade Wes Zeke",
		"Alder Ash Bram Brack Cald Cran Dun Eller Fair Fen Gar Hart Haver Holl Kettle Lang Mar Nether Oak Pell Pick Quar "+
			"Rad Rook Sedge Stan Tarl Thorn Under Wad Whit Yar",
		"bourne bridge brook by combe cott croft dale field gate holt hurst low mere more ridge shaw stead wick worth")
	spanishNames = stock(
		"Adrián Álvaro Andrés Benicio César Darío Efraín Eliseo Fabián Germán Héctor Iván Joaquín Julián Lázaro Matías "+
			"Néstor Octavio Ramón Rubén Saúl Tomás Ulises Yoel",
		"Alcar Barr Bel Cast Cerv Esc Font Gal Lar Mald Mont Nav Ol Pedr Quint Rob Sald Tor Val Zam",
		"adero ález amonte ánez aredo avés edón eñas errán iaga illón ízar ondo uelo")
	japaneseNames = stock(
		"Daichi Haruto Isamu Jun Kaito Kenta Minoru Naoki Ren Ryōta Sōta Takumi Yūji",
		"Aka Fuji Hana Ishi Kuro Mizu Naga Saka Taka Tsuki Yuki", "bashi dera gane hama mine nobe saki tani zono")
	europeanNames = stock(
		"Anders Björn Casimir Émile Enzo François Janek Jürgen Luca Matteo Milo Niels René Stefan",
		"Bern Brand Dorn Eck Falk Grün Hal Kov Lind Mork Nov Ost Räd Sör Vand",
		"acek aker elli enko etti hoven inski land ovich quist rud ström")
	nameStocks = []nameStock{
		englishNames, englishNames, englishNames, englishNames, englishNames,
		spanishNames, spanishNames, spanishNames, europeanNames, europeanNames, japaneseNames,
	}
)

func pick[T any](random *rand.Rand, from []T) T { return from[random.IntN(len(from))] }

// coinName makes a name that isn't taken yet.
func coinName(random *rand.Rand, taken map[string]bool) (name, surname string) {
	for name == "" || taken[name] {
		s := pick(random, nameStocks)
		surname = pick(random, s.stems) + pick(random, s.endings)
		name = pick(random, s.given) + " " + surname
	}
	taken[name] = true
	return name, surname
}
