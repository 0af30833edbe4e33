/* Operations on 256 bits: AVX2 intrinsics where the compiler is told to use them, else plain C.
   vector.pxd says what each one does. */

#ifndef HASHIGANE_VECTOR_H
#define HASHIGANE_VECTOR_H

#include <stddef.h>
#include <stdint.h>
#include <string.h>

#if defined(_MSC_VER)
#define HG_INLINE static __forceinline
#define HG_INLINED_VOID void
#else
#define HG_INLINE static inline __attribute__((always_inline))
#define HG_INLINED_VOID __attribute__((always_inline)) void
#endif

#if defined(__AVX2__)

#include <immintrin.h>

typedef __m256i hg_vector;

#define hg_load(from) _mm256_loadu_si256((const __m256i *)(from))
#define hg_store(to, a) _mm256_storeu_si256((__m256i *)(to), a)
#define hg_bytes_of(value) _mm256_set1_epi8((char)(value))
#define hg_and _mm256_and_si256
#define hg_or _mm256_or_si256
#define hg_xor _mm256_xor_si256
#define hg_without(a, b) _mm256_andnot_si256(b, a)
HG_INLINE int hg_is_zero(hg_vector a) { return _mm256_testz_si256(a, a); }

typedef hg_vector hg_slice;
#define hg_load_slice hg_load
#define hg_store_slice hg_store
#define hg_and_slices hg_and
#define hg_or_slices hg_or

#define hg_load_table(from) _mm256_broadcastsi128_si256(_mm_loadu_si128((const __m128i *)(from)))
#define hg_look_up _mm256_shuffle_epi8
#define hg_add _mm256_add_epi8
#define hg_add_capped _mm256_adds_epu8
#define hg_subtract _mm256_sub_epi8
#define hg_larger _mm256_max_epu8
#define hg_equal _mm256_cmpeq_epi8
#define hg_greater _mm256_cmpgt_epi8
#define hg_signs(a) ((uint32_t)_mm256_movemask_epi8(a))
#define hg_ints_of(value) _mm256_set1_epi32((int)(value))
#define hg_add_ints _mm256_add_epi32
#define hg_widen(from) _mm256_cvtepu8_epi32(_mm_loadl_epi64((const __m128i *)(from)))
#define hg_count_bits(word) ((int)_mm_popcnt_u64(word))

HG_INLINE hg_vector hg_previous(hg_vector before, hg_vector a) {
    return _mm256_alignr_epi8(a, _mm256_permute2x128_si256(before, a, 0x21), 15);
}
HG_INLINE hg_vector hg_next(hg_vector a, hg_vector after) {
    return _mm256_alignr_epi8(_mm256_permute2x128_si256(a, after, 0x21), a, 1);
}
HG_INLINE int hg_zero_ints(hg_vector a) {
    return _mm256_movemask_ps(_mm256_castsi256_ps(_mm256_cmpeq_epi32(a, _mm256_setzero_si256())));
}
HG_INLINE hg_vector hg_narrow(const int32_t *from) {
    hg_vector low = _mm256_packs_epi32(hg_load(from), hg_load(from + 8));
    hg_vector high = _mm256_packs_epi32(hg_load(from + 16), hg_load(from + 24));
    hg_vector order = _mm256_setr_epi32(0, 4, 1, 5, 2, 6, 3, 7);
    return _mm256_permutevar8x32_epi32(_mm256_packs_epi16(low, high), order);
}

#else

/* GCC and Clang keep a slice in one SSE2 or NEON register. */
#if defined(__GNUC__)
typedef uint64_t hg_slice __attribute__((vector_size(16)));
typedef struct { hg_slice low, high; } hg_vector;
#define HG_PARTS(action) action(low) action(high)
#else
typedef uint64_t hg_slice;
typedef struct { hg_slice first, second, third, fourth; } hg_vector;
#define HG_PARTS(action) action(first) action(second) action(third) action(fourth)
#endif

HG_INLINE hg_slice hg_load_slice(const void *from) {
    hg_slice a;
    memcpy(&a, from, sizeof a);
    return a;
}
HG_INLINE void hg_store_slice(void *to, hg_slice a) { memcpy(to, &a, sizeof a); }
#define hg_and_slices(a, b) ((a) & (b))
#define hg_or_slices(a, b) ((a) | (b))

#define HG_LOAD(x) memcpy(&a.x, (const char *)from + offsetof(hg_vector, x), sizeof a.x);
#define HG_STORE(x) memcpy((char *)to + offsetof(hg_vector, x), &a.x, sizeof a.x);
#define HG_FILL(x) memset(&a.x, value, sizeof a.x);
#define HG_AND(x) a.x &= b.x;
#define HG_OR(x) a.x |= b.x;
#define HG_XOR(x) a.x ^= b.x;
#define HG_WITHOUT(x) a.x &= ~b.x;

HG_INLINE hg_vector hg_load(const void *from) { hg_vector a; HG_PARTS(HG_LOAD) return a; }
HG_INLINE void hg_store(void *to, hg_vector a) { HG_PARTS(HG_STORE) }
HG_INLINE hg_vector hg_bytes_of(int value) { hg_vector a; HG_PARTS(HG_FILL) return a; }
HG_INLINE hg_vector hg_and(hg_vector a, hg_vector b) { HG_PARTS(HG_AND) return a; }
HG_INLINE hg_vector hg_or(hg_vector a, hg_vector b) { HG_PARTS(HG_OR) return a; }
HG_INLINE hg_vector hg_xor(hg_vector a, hg_vector b) { HG_PARTS(HG_XOR) return a; }
HG_INLINE hg_vector hg_without(hg_vector a, hg_vector b) { HG_PARTS(HG_WITHOUT) return a; }
HG_INLINE int hg_is_zero(hg_vector a) {
    uint64_t word[4];
    hg_store(word, a);
    return !(word[0] | word[1] | word[2] | word[3]);
}

/* The rest is slow, and is here so that the AVX2 modules compile for any processor. */
#define HG_EACH(type, count, value) { \
        type out[count]; \
        int i; \
        for (i = 0; i < count; i++) out[i] = (type)(value); \
        return hg_load(out); \
    }
#define HG_BY_BYTE(name, value) \
    HG_INLINE hg_vector name(hg_vector first, hg_vector second) { \
        uint8_t a[32], b[32]; \
        hg_store(a, first); \
        hg_store(b, second); \
        HG_EACH(uint8_t, 32, value) \
    }

HG_INLINE hg_vector hg_load_table(const void *from)
    HG_EACH(uint8_t, 32, ((const uint8_t *)from)[i & 15])
HG_BY_BYTE(hg_look_up, b[i] & 128 ? 0 : a[(i & 16) + (b[i] & 15)])
HG_BY_BYTE(hg_add, a[i] + b[i])
HG_BY_BYTE(hg_add_capped, a[i] + b[i] > 255 ? 255 : a[i] + b[i])
HG_BY_BYTE(hg_subtract, a[i] - b[i])
HG_BY_BYTE(hg_larger, a[i] > b[i] ? a[i] : b[i])
HG_BY_BYTE(hg_equal, -(a[i] == b[i]))
HG_BY_BYTE(hg_greater, -((int8_t)a[i] > (int8_t)b[i]))
HG_BY_BYTE(hg_previous, i ? b[(i - 1) & 31] : a[31])
HG_BY_BYTE(hg_next, i < 31 ? a[(i + 1) & 31] : b[0])
HG_INLINE hg_vector hg_ints_of(uint32_t value) HG_EACH(uint32_t, 8, value)
HG_INLINE hg_vector hg_widen(const void *from) HG_EACH(int32_t, 8, ((const uint8_t *)from)[i])
HG_INLINE hg_vector hg_narrow(const int32_t *from)
    HG_EACH(int8_t, 32, from[i] > 127 ? 127 : from[i] < -128 ? -128 : from[i])

HG_INLINE hg_vector hg_add_ints(hg_vector first, hg_vector second) {
    uint32_t a[8], b[8];
    hg_store(a, first);
    hg_store(b, second);
    HG_EACH(uint32_t, 8, a[i] + b[i])
}
HG_INLINE uint32_t hg_signs(hg_vector vector) {
    uint8_t a[32];
    uint32_t bits = 0, i;
    hg_store(a, vector);
    for (i = 0; i < 32; i++) bits |= (uint32_t)(a[i] >> 7) << i;
    return bits;
}
HG_INLINE int hg_zero_ints(hg_vector vector) {
    int32_t a[8];
    int bits = 0, i;
    hg_store(a, vector);
    for (i = 0; i < 8; i++) bits |= !a[i] << i;
    return bits;
}
HG_INLINE int hg_count_bits(uint64_t word) {
    int count = 0;
    for (; word; word &= word - 1) count++;
    return count;
}

#endif
#endif
