# Assertions that only the checked build (HASHIGANE_CHECKED=1) makes. They need no GIL.
#
#     invariant(head <= tail, "queue: the head never passes the tail")
#
# A condition has no side effect. One that takes a loop goes in an `audit_…` function, called under
# `if CHECKED:`. That is a constant, so the C compiler drops both from the release build.

cdef extern from *:
    """
    #ifdef HASHIGANE_CHECKED
    #include <stdio.h>
    #include <stdlib.h>
    #define HG_CHECKED 1
    #define hg_invariant(holds, name) \\
        ((holds) ? (void)0 : (fprintf(stderr, "broken invariant: %s\\n", name), abort()))
    #else
    #define HG_CHECKED 0
    #define hg_invariant(holds, name) ((void)(0 && (holds) && (name)[0]))
    #endif
    """
    const bint CHECKED "HG_CHECKED"
    # Unless it holds, prints the name and aborts the process.
    void invariant "hg_invariant"(bint holds, const char* name) noexcept nogil
