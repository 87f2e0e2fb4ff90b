# Checks of the concurrent protocols that go beyond running them. docs/verification.md describes them.
.PHONY: test-models simulate

test: test-models simulate

test-models:
	@$(REQUIRE) spin:spin
	printf '%s\n' models/*.pml | xargs -n 1 -P 2 models/check.sh

# These packages report each access. Nothing is inlined, or they would not do so from within the others.
SIMULATED := lock loop task team wait
# The underscore hides the copies from `./...`.
SIMULATION := $(OUT)/_simulation

simulate:
	$(GO) run ./models/simulation/overlay $(SIMULATION)
	$(GO) test -c -o $(SIMULATION)/run -tags simulated -vet=off -overlay $(SIMULATION)/overlay.json \
		-gcflags='weft/internal/...=-l' -gcflags=-l $(SIMULATED:%=-gcflags='weft/internal/%=-l -race -d=checkptr=0') ./models/simulation
	$(SIMULATION)/run
