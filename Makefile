# `make help` lists the targets. BUILD=build/NAME keeps another flavour's objects apart.
CFLAGS ?= -O3
PREFIX ?= /usr/local
BUILD = build
# The git revision that the program records. `make COMMIT=...` names it for a tree without git.
COMMIT = $(shell sh scripts/commit.sh)

# Build on every core, when there is one goal: `make bench test` must not time and test at once.
ifeq ($(MAKELEVEL)$(word 2,$(MAKECMDGOALS)),0)
MAKEFLAGS += -j$(shell getconf _NPROCESSORS_ONLN 2>/dev/null || echo 1)
endif

VERSION := $(shell sed -n 's/^.define BOGGLE_VERSION "\(.*\)"/\1/p' src/boggle.h)
PROGRAM := $(BUILD)/boggle-bench
LIBRARY := $(BUILD)/libboggle.a
# `make ab` links another revision's library into this harness.
SOLVERS = $(LIBRARY)
# With every function on a cache line of its own, an edit to one cannot shift the loops of another.
COMPILE = $(CC) -std=c11 -D_XOPEN_SOURCE=700 -Isrc $(PART_FLAGS) -Wall -Wextra -falign-functions=64 \
    $(CPPFLAGS) $(CFLAGS) $(LESS_OPTIMISATION)
# The library can go into a shared object. With -fPIC alone, gcc would stop inlining the solvers'
# functions; the second flag undoes that, where the compiler has it.
PIC := -fPIC $(shell $(CC) -Werror -fPIC -fno-semantic-interposition -E -x c /dev/null > /dev/null 2>&1 && \
    echo -fno-semantic-interposition)
# Only macOS keeps iconv apart from its C library.
ICONV := $(if $(filter Darwin,$(shell uname)),-liconv)
# -rdynamic lets a user's solver, which the program loads, call the library.
LINK = $(CC) -rdynamic $(CFLAGS) $(LDFLAGS) -o $@ $^ $(LDLIBS) $(ICONV) -lm -ldl -lpthread

objects = $(patsubst %.c,$(BUILD)/obj/%.o,$(sort $(wildcard $1)))
quote = '$(subst ','\'',$1)'

# Solvers are compiled a second time to count their steps: see src/twin.h.
TWINS := $(filter-out %/registry.o,$(call objects,src/solvers/*.c src/solvers/*/*.c \
    src/tabletop/solvers/*.c src/vector/*.c))
LIBRARY_OBJECTS := $(call objects,src/*.c src/*/*.c src/*/*/*.c) $(TWINS:.o=-counting.o)
BENCH_OBJECTS := $(filter-out $(call objects,bench/*/embedded/*.c),$(call objects,bench/*/*.c bench/*/*/*.c)) $(BUILD)/obj/embedded.o
EMBEDDED := $(sort $(wildcard scripts/*.gp)) $(sort $(wildcard bench/*/embedded/* bench/*/*/embedded/*)) src/boggle.h

# Each command of the build starts with $(compiling) or $(linking), unless V=1 shows the commands.
# A terminal gets one line that is written over, with the cursor at its start so that a warning
# replaces it. Anywhere else, only the first command prints a line.
OBJECTS = $(BENCH_OBJECTS) $(LIBRARY_OBJECTS)
STARTED :=
show = $(if $(V),,@if [ -t 2 ]; then printf '%-14s\r' $1; \
    $(if $(STARTED),,else echo 'Building (make V=1 shows the commands)';) fi >&2;$(eval STARTED += $@))
compiling = $(call show,"Building: $$((100 * $(words $(STARTED)) / $(words $(sort $(OBJECTS) $(STARTED) $@))))%")
linking = $(call show,'')

.PHONY: all shared help bench ab plot reference install uninstall dist man clean FORCE
.DELETE_ON_ERROR:

all: $(PROGRAM) $(LIBRARY) ## build the program and the library (V=1 shows the commands)
	$(if $(STARTED),@[ ! -t 2 ] || echo 'Built $(PROGRAM)' >&2)

shared: $(BUILD)/libboggle.so ## build the library as a shared object, for Python's ctypes

help: ## show this list
	@sed -n 's/^\([a-z-]*\):.*## \(.*\)/\1 \2/p' Makefile tests/tests.mk | \
	    while read -r name text; do printf '  make %-15s %s\n' "$$name" "$$text"; done

bench: $(PROGRAM) ## run the standard suite; ARGS='...' passes flags to `run`
	@$(PROGRAM) run $(ARGS)

ab: $(PROGRAM) ## time the tree against BASE=REVISION (HEAD), or OTHER='CC=clang CFLAGS=-O2'
	@MAKE=$(call quote,$(MAKE)) sh scripts/ab.sh $(call quote,$(BUILD)) $(call quote,$(BASE)) \
	    $(call quote,$(OTHER)) $(ARGS)

plot: $(PROGRAM) ## redraw the latest run; ARGS=--png adds PNG charts
	@$(PROGRAM) report results/latest $(ARGS)

reference: $(PROGRAM) ## renew results/reference*, on a quiet machine with gnuplot
	rm -rf $(BUILD)/reference $(BUILD)/reference-tabletop
	$(PROGRAM) run --out $(BUILD)/reference
	$(PROGRAM) run --rule tabletop --out $(BUILD)/reference-tabletop
	rm -rf results/reference results/reference-tabletop
	mkdir -p results
	mv $(BUILD)/reference $(BUILD)/reference-tabletop results

man: $(PROGRAM) ## renew docs/boggle-bench.1 and docs/reference/flags.md from the program's own help
	$(PROGRAM) --man > docs/boggle-bench.1
	sh scripts/flags.sh $(PROGRAM) > docs/reference/flags.md

$(PROGRAM): $(BENCH_OBJECTS) $(SOLVERS)
	$(linking) $(LINK)

$(LIBRARY): $(LIBRARY_OBJECTS)
	$(linking) rm -f $@ && $(AR) rcs $@ $^

# From the archive's own objects, since linkers differ in how to ask for all of an archive.
$(BUILD)/libboggle.so: $(LIBRARY_OBJECTS)
	$(linking) $(CC) -shared $(CFLAGS) $(LDFLAGS) -o $@ $^ $(ICONV)

$(BENCH_OBJECTS): PART_FLAGS = -Ibench
$(LIBRARY_OBJECTS): PART_FLAGS = $(PIC)

# Most of the harness is neither timed nor waited for, and compiles far sooner with less optimisation.
# CFLAGS that you give are used for everything.
BUSY_OBJECTS := $(call objects,bench/base/*.c bench/problem/*.c bench/workloads/*.c bench/solve/*.c \
    bench/search/*.c bench/contenders/trial.c bench/judge/mistakes.c bench/judge/answer_tests.c)
ifeq ($(origin CFLAGS),file)
$(filter-out $(BUSY_OBJECTS),$(BENCH_OBJECTS)): LESS_OPTIMISATION = -Og
endif

$(BUILD)/obj/%.o: %.c $(BUILD)/flags
	@mkdir -p $(@D)
	$(compiling) $(COMPILE) -MMD -MP -c -o $@ $<

$(BUILD)/obj/%-counting.o: %.c $(BUILD)/flags
	@mkdir -p $(@D)
	$(compiling) $(COMPILE) -DBOGGLE_COUNTING -MMD -MP -c -o $@ $<

$(BUILD)/obj/embedded.o: scripts/embed.sh $(BUILD)/flags $(BUILD)/cflags $(BUILD)/commit $(EMBEDDED)
	@mkdir -p $(@D)
	@sh scripts/embed.sh $(BUILD)/cflags $(BUILD)/commit $(EMBEDDED) > $(@:.o=.c)
	$(compiling) $(COMPILE) -c -o $@ $(@:.o=.c)

# Each of these files is written only when its text changes. A run records the last two.
$(BUILD)/flags: TEXT = $(CC) $(PIC) $(CPPFLAGS) $(origin CFLAGS) $(CFLAGS) $(LDFLAGS)
$(BUILD)/cflags: TEXT = $(strip $(CPPFLAGS) $(CFLAGS))
$(BUILD)/commit: TEXT = $(COMMIT)
$(BUILD)/flags $(BUILD)/cflags $(BUILD)/commit: FORCE
	@mkdir -p $(@D)
	@text=$(call quote,$(TEXT)); [ -f $@ ] && [ "$$(cat $@)" = "$$text" ] || printf %s "$$text" > $@

# The folders have the names that the GNU coding standards give them.
prefix = $(PREFIX)
exec_prefix = $(prefix)
bindir = $(exec_prefix)/bin
libdir = $(exec_prefix)/lib
includedir = $(prefix)/include
datarootdir = $(prefix)/share
mandir = $(datarootdir)/man
staged = $(call quote,$(DESTDIR)$($1))

install: all ## install under DESTDIR and PREFIX, or prefix, bindir, libdir, includedir and mandir
	mkdir -p $(call staged,bindir) $(call staged,includedir) $(call staged,libdir)/pkgconfig $(call staged,mandir)/man1
	install -m 755 $(PROGRAM) $(call staged,bindir)
	install -m 644 $(LIBRARY) $(call staged,libdir)
	install -m 644 src/boggle.h src/boggle_tabletop.h $(call staged,includedir)
	install -m 644 docs/boggle-bench.1 $(call staged,mandir)/man1
	sh scripts/pkg-config.sh $(VERSION) $(foreach name,prefix includedir libdir,$(call quote,$($(name)))) \
	    > $(call staged,libdir)/pkgconfig/boggle.pc
	chmod 644 $(call staged,libdir)/pkgconfig/boggle.pc

uninstall: ## remove what `make install` put there, given the same folders
	rm -f $(call staged,bindir)/boggle-bench $(call staged,mandir)/man1/boggle-bench.1 \
	    $(addprefix $(call staged,libdir)/,libboggle.a pkgconfig/boggle.pc) \
	    $(addprefix $(call staged,includedir)/,boggle.h boggle_tabletop.h)

DIST := boggle-bench-$(VERSION)

dist: ## make a source tarball under build/
	rm -rf $(BUILD)/$(DIST)
	mkdir -p $(BUILD)/$(DIST)/results
	cp -R Makefile README.md src bench scripts tests docs $(BUILD)/$(DIST)
	cp -R results/reference* $(BUILD)/$(DIST)/results
	tar -C $(BUILD) -czf $(BUILD)/$(DIST).tar.gz $(DIST)
	rm -rf $(BUILD)/$(DIST)

clean: ## remove build/; runs under results/ stay
	rm -rf $(BUILD)

-include tests/tests.mk
-include $(wildcard $(BUILD)/obj/*/*.d $(BUILD)/obj/*/*/*.d $(BUILD)/obj/*/*/*/*.d)
