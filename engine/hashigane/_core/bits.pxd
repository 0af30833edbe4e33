from libc.stdint cimport uint8_t, uint64_t
from libc.string cimport memcpy


cdef extern from *:
    """
    #if defined(_MSC_VER)
    #include <intrin.h>
    static __inline int hg_lowest(unsigned long long word) {
        unsigned long index; _BitScanForward64(&index, word); return (int)index;
    }
    static __inline int hg_highest(unsigned long long word) {
        unsigned long index; _BitScanReverse64(&index, word); return (int)index;
    }
    #else
    #define hg_lowest(word) __builtin_ctzll(word)
    #define hg_highest(word) (63 - __builtin_clzll(word))
    #endif
    """
    # The index of the lowest and of the highest set bit. The word must not be zero.
    int lowest "hg_lowest"(uint64_t word) noexcept nogil
    int highest "hg_highest"(uint64_t word) noexcept nogil


cdef inline uint64_t bit(int index) noexcept nogil:
    return (<uint64_t>1) << index


cdef inline uint64_t low_bits(int count) noexcept nogil:
    return ~(<uint64_t>0) if count >= 64 else bit(count) - 1


cdef inline bint several(uint64_t word) noexcept nogil:
    return (word & (word - 1)) != 0


cdef inline int popcount(uint64_t word) noexcept nogil:
    # Summed within the word (SWAR), because the instruction is not on every x86-64.
    word -= (word >> 1) & 0x5555555555555555ULL
    word = (word & 0x3333333333333333ULL) + ((word >> 2) & 0x3333333333333333ULL)
    return <int>((((word + (word >> 4)) & 0x0F0F0F0F0F0F0F0FULL) * 0x0101010101010101ULL) >> 56)


cdef inline uint64_t gather8(const uint8_t* flags) noexcept nogil:
    """Eight bytes of 0 or 1 as eight bits: 1, 0, 1, 1, 0, 0, 0, 0 gives 0b1101."""
    cdef uint64_t word
    memcpy(&word, flags, 8)
    return (word * 0x0102040810204080ULL) >> 56


cdef inline uint64_t spread8(uint64_t bits) noexcept nogil:
    """The low eight bits as eight bytes of 0 or 1: 0b1101 gives 0x01010001."""
    cdef uint64_t picked = ((bits & 0xFF) * 0x0101010101010101ULL) & 0x8040201008040201ULL
    return ((picked + 0x7F7F7F7F7F7F7F7FULL) >> 7) & 0x0101010101010101ULL


cdef inline uint64_t gather(const uint8_t* flags, int count) noexcept nogil:
    """Up to 64 bytes of 0 or 1 as a word. Reads nothing past the last of them."""
    cdef uint64_t word = 0
    cdef int index = 0
    if count < 8:
        for index in range(count):
            word |= (<uint64_t>flags[index]) << index
        return word
    while index + 8 < count:
        word |= gather8(flags + index) << index
        index += 8
    return word | gather8(flags + count - 8) << (count - 8)
