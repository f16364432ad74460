# `make help` lists what you can do here. You need not read or change this file.

CFLAGS = -std=gnu17 -g -fsigned-char -Wall -Wextra $(LENIENT)

# Newer compilers refuse what older ones only warn about. Here, as in the checks, it is a warning.
ifneq ($(findstring clang,$(shell $(CC) --version 2>/dev/null)),)
LENIENT = -Wno-error=implicit-function-declaration -Wno-error=implicit-int \
	-Wno-error=int-conversion -Wno-error=incompatible-pointer-types -Wno-error=return-type
else ifeq ($(shell echo 'int x;' | $(CC) -fpermissive -fsyntax-only -xc - 2>&1),)
LENIENT = -fpermissive
endif

# The handout brings its checker and its data. Inside an instructor's kit, both come from above.
LIFEKIT = lifekit
PLAY = ./life
ifneq ($(wildcard .checker/run.sh),)
LIFEKIT = sh .checker/run.sh
KIT = --kit .checker/kit
PLAY = sh .checker/play.sh $(CC) $(CFLAGS) life.c $(OTHERS) -lm
else ifneq ($(wildcard ../rubric/kit.toml),)
KIT = --kit ..
COPY_WORLDS = cp ../data/*.[dD][aA][tT] data
ifneq ($(wildcard ../grader/lifekit),)
LIFEKIT = $(MAKE) -s -C .. venv && ../.venv/bin/lifekit
endif
endif

# Your own .c files are built too, but not a spare copy with its own main, or one you #include.
ifneq ($(wildcard *.c),life.c)
PLAINLY_NAMED := $(shell ls | grep -x '[A-Za-z0-9_][A-Za-z0-9_.-]*[.]c')
WITH_MAIN = $(shell grep -l '^[a-z ]*main[^A-Za-z0-9_]' $(PLAINLY_NAMED) /dev/null)
INCLUDED = $(shell grep -h 'include *"' $(PLAINLY_NAMED) /dev/null | cut -d'"' -f2)
OTHERS = $(filter-out life.c $(WITH_MAIN) $(INCLUDED),$(PLAINLY_NAMED))
endif

life: life.c $(OTHERS) $(wildcard *.h)
	$(CC) $(CFLAGS) -o life life.c $(OTHERS) -lm

# What was typed for a variable, as one word for the shell, even with a ' or a $ in it.
word_of = '$(subst ','\'',$(value $(1)))'

run: life data
	@$(PLAY)

data:
	@mkdir -p data
	@$(COPY_WORLDS)

test: data
	@$(LIFEKIT) check $(KIT) --worlds data $(if $(CHECK),--only $(call word_of,CHECK))

problems: data
	@$(LIFEKIT) check $(KIT) --worlds data --lines

CALL = $(if $(CHECK),--check $(call word_of,CHECK)) $(if $(WORLD),--world $(call word_of,WORLD)) \
	$(if $(AT),--at $(call word_of,AT)) $(if $(FINDING),--finding $(call word_of,FINDING))

show: data
	@$(LIFEKIT) call $(KIT) $(CALL)

debug: data
	@$(LIFEKIT) call $(KIT) $(CALL) --debug

watch: data
	@$(LIFEKIT) watch $(KIT) $(if $(MARKS),--marks $(call word_of,MARKS)) \
		$(if $(WORLD),$(call word_of,WORLD))

hunt:
	@mkdir -p tests
	@$(LIFEKIT) hunt $(KIT)

memcheck: data
	@$(LIFEKIT) check $(KIT) --worlds data --only memory

style:
	@$(LIFEKIT) style $(KIT)

coverage: data
	@$(LIFEKIT) coverage $(KIT) --worlds data

submit: export HAND_IN = $(OTHERS) $(INCLUDED) $(wildcard *.h)
submit:
	@$(LIFEKIT) submit $(KIT) -o submission.zip

clean:
	rm -rf life life.dSYM .checker/played* examples submission.zip

help:
	@echo 'make            build the program'
	@echo 'make run        build it and play; try the file data/life1.dat'
	@echo 'make test       your score, and what to fix next (CHECK=name or CHECK=all)'
	@echo 'make problems   the same, with each finding as a compiler prints it, for an editor'
	@echo 'make show       replay the call or the run that goes wrong'
	@echo 'make debug      open gdb or lldb, stopped there'
	@echo 'make watch      animate your generations (WORLD=name or file, MARKS=off)'
	@echo 'make hunt       try your own tests, in tests/, against hidden bugs'
	@echo 'make memcheck   only the memory checks'
	@echo 'make style      only the style advice'
	@echo 'make coverage   the lines that your own worlds in data/ never reach'
	@echo 'make submit     write submission.zip, the file to hand in'
	@echo 'make clean      remove what these made'

.PHONY: run data test problems show debug watch hunt memcheck style coverage submit clean help
