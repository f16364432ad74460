#!/bin/sh
# For make run: plays the program with the compiler's own checks built in, and explains a crash.
# The arguments are the command that builds it. It needs no Python.
here=$(dirname "$0")
program=$here/played
options="log_path=$here/crash:print_stacktrace=1:abort_on_error=0"
export UBSAN_OPTIONS="$options"
export ASAN_OPTIONS="$options:detect_leaks=0:redzone=256:handle_abort=1:allocator_may_return_null=1"

# On some systems such a program links, and then dies or hangs at its start.
starts() {
    echo 'int main(void) { return 0; }' | "$@" -xc - -o "$program" 2>/dev/null &&
        (ulimit -t 2 && "$program") 2>/dev/null
}

build() {
    for checks in "bounds-strict -static-libasan -static-libubsan" bounds-strict array-bounds; do
        checks="-fsanitize=address,$checks -fno-sanitize-recover=all"
        starts "$1" $checks && "$@" -w $checks -o "$program" 2>/dev/null && return
    done
    cp life "$program"
}

explain() {
    awk -F "'" '
    function after(words,    rest) { rest = $0; sub(".*" words, "", rest); return rest + 0 }
    /ERROR: AddressSanitizer/ { what = "uses memory that is not its own" }
    /-underflow on/ { what = "reaches before the start of an array, as with an index below 0" }
    /: FPE/ { what = "divides by zero" }
    /: ABRT/ { what = "aborts" }
    /: stack-overflow/ { what = "runs out of stack, as when a function calls itself without end" }
    /zero page/ { what = "uses a NULL pointer, as fopen gives for a file that is not there" }
    /double-free|use-after-free/ { what = "uses memory that was already freed" }
    /^READ of/ { verb = "reads" }
    /^WRITE of/ { verb = "writes to" }
    /runtime error: index/ {
        last = substr($2, index($2, "[") + 1) - 1
        what = "uses index " after("error: index ") ", but the indices there are 0 to " last
    }
    /<== Memory access/ && what !~ /byte/ {
        start = after("  \\["); end = after("\\[[0-9]+, "); at = after("at offset ")
        at = (at >= start && at < end ? end : at) - start
        what = verb " byte " at " of " $2 ", which has " end - start " bytes"
    }
    /is located [0-9]+ bytes (to the|before|after)/ && what !~ /byte/ {
        size = $2 ? after("of size ") : after("(of|before|after) ")
        at = /left of|bytes before/ ? -after("located ") : size + after("located ")
        what = verb " byte " at " of " ($2 ? $2 : "a block") ", which has " size " bytes"
    }
    place && /^ *$/ { is_past_the_stack = 1 }
    !caller && !is_past_the_stack && /^ *#[0-9]+ / && match($0, /[^\/ ]+\.[ch]:[0-9]+/) {
        split(substr($0, RSTART, RLENGTH), spot, ":")
        for (n = 0; n < spot[2] + 0 && (getline code < spot[1]) > 0; n++) {}
        close(spot[1])
        split($0, words, " ")
        sub(/^[ \t]+/, "", code)
        if (n && n == spot[2] + 0 && place) caller = words[4] " called it here:\n\n    " spot[1] ":" n "    " code
        else if (n && n == spot[2] + 0) { place = spot[1] ":" n "    " code; who = words[4] }
    }
    END {
        print "\nYour program was stopped. " (who ? who : "It") " " what "."
        if (place) print "\n    " place "\n"
        if (caller) print caller "\n"
    }' "$@" >&2
}

if [ -z "$(find "$program" -newer life 2>/dev/null)" ]; then
    build "$@"
fi
rm -f "$here"/crash.*
"$program"
status=$?
for report in "$here"/crash.*; do
    if [ -f "$report" ]; then explain "$report"; fi
done
exit $status
