package image

import (
	"bytes"
	"math/rand/v2"
	"os"
	"slices"
	"testing"

	"weft/offload/ol"
)

func cubin(t *testing.T) []byte {
	data, err := os.ReadFile("../../test/offload/Inputs/gpu.cubin")
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func TestNVIDIAImage(t *testing.T) {
	data := cubin(t)
	image, err := Read(data)
	if err != nil {
		t.Fatal(err)
	}
	want := []Symbol{{"rotate", ol.Kernel, 256}, {"counter", ol.GlobalVariable, 4}, {"weights", ol.GlobalVariable, 16}, {"fill", ol.Kernel, 256}}
	if !slices.Equal(image.Symbols, want) {
		t.Errorf("got %v, want %v", image.Symbols, want)
	}
	if !bytes.Equal(data, cubin(t)) {
		t.Error("the caller's image was changed")
	}
}

func TestEveryTruncationIsRefused(t *testing.T) {
	data := cubin(t)
	for size := range len(data) {
		if _, err := Read(data[:size]); err == nil {
			t.Fatalf("the first %d of %d bytes were accepted", size, len(data))
		}
	}
}

func TestDamagedImagesListEachNameOnce(t *testing.T) {
	original, random := cubin(t), rand.New(rand.NewPCG(1, 2))
	for range 2000 {
		data := bytes.Clone(original)
		for range 20 {
			data[random.IntN(len(data))] = byte(random.Uint32())
		}
		image, err := Read(data)
		if err != nil {
			continue
		}
		seen := map[string]bool{"": true}
		for _, symbol := range image.Symbols {
			if seen[symbol.Name] {
				t.Fatalf("%q is empty or repeated in %v", symbol.Name, image.Symbols)
			}
			seen[symbol.Name] = true
		}
	}
}
