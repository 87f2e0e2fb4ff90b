package addresses

import (
	"math/rand/v2"
	"testing"
)

func TestAgreesWithGoMap(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, keys := range []uint{3, 20, 3000} {
		var m Map[int]
		model := map[uintptr]int{}
		for step := range 30000 {
			key := uintptr(16 + 16*random.UintN(keys))
			want, present := model[key]
			if got := m.Find(key); (got != nil) != present || present && *got != want {
				t.Fatalf("step %d: key %d has %v, not %d, %v", step, key, got, want, present)
			}
			if random.IntN(2) == 0 {
				*m.Add(key) += step
				model[key] += step
			} else if delete(model, key); m.Remove(key) != present {
				t.Fatalf("step %d: removing %d did not report %v", step, key, present)
			}
		}
		m.Free()
	}
}
