# Included by the Makefile.
UNIT_OBJECTS := $(call objects,tests/unit/*.c)
HARNESS_OBJECTS := $(filter-out %/cli/main.o,$(BENCH_OBJECTS))
FUZZERS := $(patsubst tests/fuzz/%.c,%,$(wildcard tests/fuzz/*.c))
FUZZ_SECONDS ?= 300
SANITIZE := -O1 -g -fsanitize=address,undefined -fno-sanitize-recover=all

# The line of progress counts the tests' objects too.
ifneq ($(filter test test-programs,$(MAKECMDGOALS)),)
OBJECTS += $(UNIT_OBJECTS)
endif

.PHONY: test test-programs test-sanitized test-unit fuzz trust

test-programs: all shared $(addprefix $(BUILD)/,unit-tests faulty-bench faulty-program count-steps)

test: test-programs ## run all the tests
	@BUILD=$(call quote,$(BUILD)) CC=$(call quote,$(CC)) CFLAGS=$(call quote,$(CFLAGS)) \
	    CPPFLAGS=$(call quote,$(CPPFLAGS)) LDFLAGS=$(call quote,$(LDFLAGS)) sh tests/run.sh

test-sanitized: ## run them under ASan and UBSan
	@$(MAKE) --no-print-directory BUILD=build/sanitized CFLAGS='$(SANITIZE)' test

test-unit: $(BUILD)/unit-tests ## run only the tests in C; EMULATOR=... runs a cross build
	$(EMULATOR) $(BUILD)/unit-tests

TRUST ?= $(filter-out lib,$(patsubst scripts/trust/%.sh,%,$(sort $(wildcard scripts/trust/*.sh))))

trust: $(PROGRAM) ## measure how far the harness's statements hold; TRUST='busy edit' picks some
	@status=0; for name in $(TRUST); do echo "== $$name"; \
	    sh scripts/trust/$$name.sh $(PROGRAM) || status=$$?; [ $$status -lt 128 ] || break; done; exit $$status

fuzz: ## fuzz each parser for FUZZ_SECONDS (needs clang's libFuzzer)
	@$(MAKE) --no-print-directory BUILD=build/fuzz CC=clang \
	    CFLAGS='$(SANITIZE) -fsanitize=fuzzer-no-link' $(addprefix run-fuzzer-,$(FUZZERS))

$(BUILD)/obj/tests/%.o: PART_FLAGS = -Ibench -Itests

$(BUILD)/unit-tests: $(UNIT_OBJECTS) $(HARNESS_OBJECTS) $(LIBRARY)
	$(linking) $(LINK)

# Its own registry comes first, so the linker leaves the library's out.
$(BUILD)/faulty-bench: $(BUILD)/obj/tests/faulty/solvers.o $(BENCH_OBJECTS) $(LIBRARY)
	$(linking) $(LINK)

$(BUILD)/count-steps: $(BUILD)/obj/tests/page/count_steps.o $(LIBRARY)
	$(linking) $(LINK)

# A stand-in for a user's program, so without our CFLAGS and their sanitizers.
$(BUILD)/faulty-program: tests/faulty/program.c $(BUILD)/flags
	$(linking) $(CC) -std=c11 -D_XOPEN_SOURCE=700 -O2 -o $@ $<

.PRECIOUS: $(BUILD)/fuzzer-% $(BUILD)/obj/%.o
$(BUILD)/fuzzer-%: $(BUILD)/obj/tests/fuzz/%.o $(HARNESS_OBJECTS) $(LIBRARY)
	$(linking) $(LINK) -fsanitize=fuzzer

run-fuzzer-%: $(BUILD)/fuzzer-%
	@mkdir -p $(BUILD)/corpus/$*
	@$< -max_total_time=$(FUZZ_SECONDS) -max_len=8192 -timeout=20 -artifact_prefix=$(BUILD)/$*- \
	    $(BUILD)/corpus/$* tests/fuzz/seeds 2> $(BUILD)/$*.log || { tail -n 40 $(BUILD)/$*.log; exit 1; }
	@echo "$*: $$(tail -n 1 $(BUILD)/$*.log)"
