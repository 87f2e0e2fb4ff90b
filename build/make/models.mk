# Checks of the concurrent protocols that go beyond running them. docs/verification.md describes them.
.PHONY: test-models

test: test-models

test-models:
	@$(REQUIRE) spin:spin
	printf '%s\n' models/*.pml | xargs -n 1 -P 2 models/check.sh
