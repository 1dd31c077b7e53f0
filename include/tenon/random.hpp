// Random numbers that are the same on every machine for the same seed.
#pragma once

#include <tenon/math.hpp>

#include <cstdint>

namespace tenon {

/// Draw from world().random(), and a replay draws the same. It serves std::ranges::shuffle too.
class Random {
public:
    explicit Random(std::uint64_t seed) : state_(seed) {}

    /// From 0 up to, but not, 1.
    float value();

    /// From `least` up to `most`.
    float range(float least, float most) { return least + ((most - least) * value()); }

    /// Each from `least` to `most`, both included, is as likely.
    int integer(int least, int most);

    bool chance(float share) { return value() < share; }

    /// Of unit length.
    Vec3 direction();

    using result_type = std::uint64_t;
    static constexpr std::uint64_t min() { return 0; }
    static constexpr std::uint64_t max() { return UINT64_MAX; }
    std::uint64_t operator()();

private:
    std::uint64_t state_;
};

}  // namespace tenon
