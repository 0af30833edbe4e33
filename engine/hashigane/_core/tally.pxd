# A hash table from keys of a few words to counts of any size, for merging equal states.
#
# Open addressing with linear probing and Fibonacci hashing. A count is a row of 64-bit limbs. With
# keys of one word and two limbs, adding 5 to key 7, 1 to key 9 and 2**64 - 1 to key 7 leaves
#
#     entries   blank | 7: 4, 1 | 9: 1, 0      (4 + 1 * 2**64, and 1)
#     slots     1 where 7 hashes to, 2 where 9 does, 0 elsewhere

from libc.stdint cimport int32_t, uint64_t
from libc.stdlib cimport free
from libc.string cimport memset

from .bits cimport highest
from .buffer cimport Buffer, reserve


cdef enum:
    TALLY_BYTE_LIMIT = 256 << 20


cdef struct Tally:
    Buffer entries  # in order of arrival; each is a key and then its count, lowest limb first
    Buffer slots  # 1 + the index of an entry, or 0
    int key_words
    int limbs
    int count
    int slot_bits


cdef inline uint64_t* entry_at(const Tally* tally, int index) noexcept nogil:
    """Index -1 is a blank, which an empty slot may be compared with."""
    return <uint64_t*>tally.entries.data + <size_t>(index + 1) * (tally.key_words + tally.limbs)


cdef inline void free_tally(Tally* tally) noexcept nogil:
    free(tally.entries.data)
    free(tally.slots.data)


cdef inline bint needs_a_limb(const Tally* tally) noexcept nogil:
    """Whether a sum of these counts could overflow. There are fewer than 2**32 of them."""
    cdef uint64_t top = 0
    cdef int index
    for index in range(tally.count):
        top |= entry_at(tally, index)[tally.key_words + tally.limbs - 1]
    return top >> 32 != 0


cdef inline int32_t* _slot_for(const Tally* tally, const uint64_t* key, int words) noexcept nogil:
    cdef int32_t* slots = <int32_t*>tally.slots.data
    cdef uint64_t mixed = 0, differing
    cdef int word
    for word in range(words):
        mixed = ((mixed ^ mixed >> 29) + key[word]) * 0x9E3779B97F4A7C15ULL
    cdef size_t slot = mixed >> (64 - tally.slot_bits)
    while True:
        differing = 0
        for word in range(words):
            differing |= key[word] ^ entry_at(tally, slots[slot] - 1)[word]
        # One branch for both ways to stop: which of them it will be cannot be predicted.
        if not differing & -<uint64_t>(slots[slot] != 0):
            return slots + slot
        slot = (slot + 1) & ((<size_t>1 << tally.slot_bits) - 1)


cdef inline bint _make_room(Tally* tally, int slot_bits) noexcept nogil:
    """For half as many entries as slots."""
    cdef size_t slots = <size_t>1 << slot_bits
    cdef size_t size = (slots // 2 + 1) * (tally.key_words + tally.limbs) * sizeof(uint64_t)
    cdef int index
    if size > TALLY_BYTE_LIMIT or not (
        reserve(&tally.entries, size) and reserve(&tally.slots, slots * sizeof(int32_t))
    ):
        return False
    tally.slot_bits = slot_bits
    memset(tally.slots.data, 0, slots * sizeof(int32_t))
    memset(tally.entries.data, 0, tally.key_words * sizeof(uint64_t))
    for index in range(tally.count):
        _slot_for(tally, entry_at(tally, index), tally.key_words)[0] = index + 1
    return True


cdef inline bint clear_tally(Tally* tally, int key_words, int limbs, int expected) noexcept nogil:
    tally.key_words, tally.limbs, tally.count = key_words, limbs, 0
    return _make_room(tally, highest(expected + 8) + 2)


cdef inline bint add_count(
    Tally* tally, const uint64_t* key, const uint64_t* amount, int limbs
) noexcept nogil:
    """False when the table has outgrown its limit."""
    if tally.count == 1 << (tally.slot_bits - 1) and not _make_room(tally, tally.slot_bits + 1):
        return False
    # With these as constants, the compiler unrolls the usual cases.
    if tally.key_words == 1 and limbs == tally.limbs == 1:
        _add(tally, key, 1, amount, 1, 1)
    elif tally.key_words == 1 and limbs == tally.limbs == 2:
        _add(tally, key, 1, amount, 2, 2)
    else:
        _add(tally, key, tally.key_words, amount, limbs, tally.limbs)
    return True


cdef inline int _add(
    Tally* tally, const uint64_t* key, int words, const uint64_t* amount, int given, int limbs
) noexcept nogil:
    """Has no branch on whether the key is new: `kept` masks a fresh entry's old bytes to 0."""
    cdef int32_t* slot = _slot_for(tally, key, words)
    cdef int fresh = slot[0] == 0, word
    cdef int number = slot[0] | (tally.count + 1) & -fresh
    cdef uint64_t* entry = entry_at(tally, number - 1)
    cdef uint64_t carry = 0, kept = <uint64_t>fresh - 1, addend, total
    tally.count += fresh
    slot[0] = number
    for word in range(words):
        entry[word] = key[word]
    for word in range(limbs):
        addend = (amount[word] if word < given else 0) + carry
        total = (entry[words + word] & kept) + addend
        carry = (addend < carry) | (total < addend)
        entry[words + word] = total
    return number - 1


cdef inline int number_of(Tally* tally, const uint64_t* key) noexcept nogil:
    """In a tally without counts: the index of a key, which is added if new. -1 past the limit."""
    if tally.count == 1 << (tally.slot_bits - 1) and not _make_room(tally, tally.slot_bits + 1):
        return -1
    if tally.key_words == 1:
        return _add(tally, key, 1, NULL, 0, 0)
    if tally.key_words == 2:
        return _add(tally, key, 2, NULL, 0, 0)
    return _add(tally, key, tally.key_words, NULL, 0, 0)


cdef inline object only_count(const Tally* tally):
    """Of a tally with one entry or none."""
    if not tally.count:
        return 0
    cdef const char* limbs = <char*>(entry_at(tally, 0) + tally.key_words)
    return int.from_bytes(limbs[:8 * tally.limbs], "little")
