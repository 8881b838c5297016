package clubhouse

import "net/http"

// Posts lists the paths of every route that may change a league.
func Posts() (paths []string) {
	for _, r := range routes {
		if r.method != http.MethodGet {
			paths = append(paths, r.path)
		}
	}
	return paths
}
