"""Chooses between the engine's two paths: AVX2 where the processor has it, else portable C."""

from os import environ


cdef extern from *:
    """
    #if defined(HASHIGANE_AVX2) && (defined(__x86_64__) || defined(_M_X64))
    #if defined(_MSC_VER)
    #include <intrin.h>
    static void hg_cpuid(int leaf, unsigned *out) { __cpuidex((int *)out, leaf, 0); }
    static unsigned hg_saved_registers(void) { return (unsigned)_xgetbv(0); }
    #else
    #include <cpuid.h>
    static void hg_cpuid(int leaf, unsigned *out) {
        __cpuid_count(leaf, 0, out[0], out[1], out[2], out[3]);
    }
    static unsigned hg_saved_registers(void) {
        unsigned low, high;
        __asm__ volatile("xgetbv" : "=a"(low), "=d"(high) : "c"(0));
        return low;
    }
    #endif
    #else
    static void hg_cpuid(int leaf, unsigned *out) { out[0] = out[1] = out[2] = out[3] = 0; }
    static unsigned hg_saved_registers(void) { return 0; }
    #endif
    """
    # All zeros on other processors, and where setup.py has not compiled for AVX2.
    void cpuid "hg_cpuid"(int leaf, unsigned* registers)
    unsigned saved_registers "hg_saved_registers"()


cdef enum:
    POPCNT_XGETBV_AVX = 1 << 23 | 1 << 27 | 1 << 28  # in ECX of leaf 1
    BMI_AVX2_BMI2 = 1 << 3 | 1 << 5 | 1 << 8  # in EBX of leaf 7
    XMM_YMM = 6  # the registers that the operating system has to save


cdef bint _runs_avx2() noexcept:
    cdef unsigned registers[4]
    cpuid(0, registers)
    if registers[0] < 7:
        return False
    cpuid(1, registers)
    if ~registers[2] & POPCNT_XGETBV_AVX or ~saved_registers() & XMM_YMM:
        return False
    cpuid(7, registers)
    return not ~registers[1] & BMI_AVX2_BMI2


_forced = environ.get("HASHIGANE_PORTABLE", "") not in ("", "0")
ENGINE_PATH = "avx2" if _runs_avx2() and not _forced else "portable"
