// 8 lanes, for 64-bit Arm, where NEON is always there.
#ifdef __aarch64__

#include <arm_neon.h>

#include "engine/kernels/kernels.hpp"
#include "engine/lanes/make_kernel.hpp"

namespace sudoku::engine {
namespace {

using Words = std::uint16_t __attribute__((vector_size(16)));

struct Neon : GenericIsa<Words> {
  static Vec two_of(Vec a, Vec b, Vec c) { return vbslq_u16(a ^ b, c, a); }
  static Vec add_if_solved(Vec total, Vec cell) {
    return total + vbicq_u16(cell, vtstq_u16(cell, cell - 1));
  }
  static Vec narrow(Vec cell, Vec forced, Vec allowed) {
    return cell & vbslq_u16(vtstq_u16(cell, forced), forced, allowed);
  }
  static Vec count_digits(Vec set) { return vpaddlq_u8(vcntq_u8(vreinterpretq_u8_u16(set))); }
  static LaneMask zero_lanes(Vec vec) {
    return vaddvq_u16(vceqzq_u16(vec) & Vec{1, 2, 4, 8, 16, 32, 64, 128});
  }

  static Vec candidates_of_digits(const Digit* digits) {
    const Vec words = vmovl_u8(vld1_u8(digits));
    return words == 0 ? splat(kAllDigits) : (splat(1) << words) >> 1;
  }
  static void store_bytes(Digit* to, Vec values) { vst1_u8(to, vmovn_u16(values)); }
};

}  // namespace

constinit const Kernel kNeonKernel = make_kernel<Neon>("neon");

}  // namespace sudoku::engine

#endif
