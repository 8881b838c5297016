package clubhouse

import (
	"net/http"
	"strings"
)

// Posts lists the paths of every route that may change a league.
func Posts() (paths []string) {
	for _, r := range routes {
		if r.method != http.MethodGet {
			paths = append(paths, r.path)
		}
	}
	return paths
}

// LobbyPosts lists those that may start one.
func LobbyPosts() (paths []string) {
	for pattern := range (server{}).lobby() {
		if path, isPost := strings.CutPrefix(pattern, "POST "); isPost {
			paths = append(paths, path)
		}
	}
	return paths
}

// Pages lists the paths of every page.
func Pages() (paths []string) {
	for _, r := range routes {
		if r.isPage {
			paths = append(paths, r.path)
		}
	}
	return paths
}
