# 256 bits at a time. Modules named *_avx2 are compiled to AVX2 instructions, all others to plain C.

from libc.stdint cimport int32_t, uint32_t, uint64_t


cdef extern from "hashigane/_core/vector.h" nogil:
    ctypedef struct Vector "hg_vector":
        pass

    # For `void`, in a function that is fast only once its constant arguments have been folded.
    ctypedef void inlined_void "HG_INLINED_VOID"

    # These are fast on any processor. Memory need not be aligned.
    Vector load "hg_load"(const void* source)
    void store "hg_store"(void* target, Vector a)
    Vector bytes_of "hg_bytes_of"(int value)
    Vector both "hg_and"(Vector a, Vector b)
    Vector either "hg_or"(Vector a, Vector b)
    Vector differing "hg_xor"(Vector a, Vector b)
    Vector without "hg_without"(Vector a, Vector b)
    bint is_zero "hg_is_zero"(Vector a)

    # The rest are fast with AVX2 only. On 32 bytes; a comparison gives 0xFF or 0:
    Vector load_table "hg_load_table"(const void* sixteen_bytes)
    Vector look_up "hg_look_up"(Vector table, Vector indexes)  # 0 where an index is negative
    Vector add "hg_add"(Vector a, Vector b)
    Vector add_capped "hg_add_capped"(Vector a, Vector b)  # at 255
    Vector subtract "hg_subtract"(Vector a, Vector b)
    Vector larger "hg_larger"(Vector a, Vector b)  # unsigned
    Vector equal "hg_equal"(Vector a, Vector b)
    Vector greater "hg_greater"(Vector a, Vector b)  # signed
    Vector previous_bytes "hg_previous"(Vector before, Vector a)  # each byte's predecessor
    Vector next_bytes "hg_next"(Vector a, Vector after)
    uint32_t signs "hg_signs"(Vector a)  # the top bit of each byte
    Vector narrow_ints "hg_narrow"(const int32_t* thirty_two)  # clamped to signed bytes

    # On eight integers of 32 bits:
    Vector ints_of "hg_ints_of"(uint32_t value)
    Vector add_ints "hg_add_ints"(Vector a, Vector b)
    Vector widen_bytes "hg_widen"(const void* eight_bytes)
    int zero_ints "hg_zero_ints"(Vector a)  # a bit for each that is 0

    int count_bits "hg_count_bits"(uint64_t word)

    # As much of a vector as one register holds: all of it with AVX2, else a half or a quarter.
    ctypedef struct Slice "hg_slice":
        pass
    Slice load_slice "hg_load_slice"(const void* source)
    void store_slice "hg_store_slice"(void* target, Slice a)
    Slice both_slices "hg_and_slices"(Slice a, Slice b)
    Slice either_slice "hg_or_slices"(Slice a, Slice b)
