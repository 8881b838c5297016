package app

import (
	"slices"
	"sync"
)

// shared holds the few things most lately used, by the hash of their snapshot, so that games need only one copy.
type shared[V any] struct {
	mu     sync.Mutex
	most   int
	latest []*hashed[V] // the newest last
}

type hashed[V any] struct {
	hash  string
	mu    sync.Mutex // held while loading, so that nobody loads it twice or waits on another
	value *V
}

func newShared[V any](most int) *shared[V] { return &shared[V]{most: most} }

func (s *shared[V]) get(hash string, load func() (V, error)) (V, error) {
	h := s.touch(hash)
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.value == nil {
		value, err := load()
		if err != nil {
			return value, err
		}
		h.value = &value
	}
	return *h.value, nil
}

func (s *shared[V]) touch(hash string) *hashed[V] {
	s.mu.Lock()
	defer s.mu.Unlock()
	h := &hashed[V]{hash: hash}
	if i := slices.IndexFunc(s.latest, func(h *hashed[V]) bool { return h.hash == hash }); i >= 0 {
		h = s.latest[i]
		s.latest = slices.Delete(s.latest, i, i+1)
	} else if len(s.latest) == s.most {
		s.latest = slices.Delete(s.latest, 0, 1)
	}
	s.latest = append(s.latest, h)
	return h
}
