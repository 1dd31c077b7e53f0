// Random numbers that are the same on every machine for the same seed.
#pragma once

#include <tenon/math.hpp>

#include <cstdint>

namespace tenon {

/// A seeded random number generator. Use `world().random()`, so that a replay gets the same numbers. You can
/// also pass it to `std::ranges::shuffle`.
class Random {
public:
    explicit Random(std::uint64_t seed) : state_(seed) {}

    /// Returns a number from 0 (inclusive) to 1 (exclusive).
    float value();

    /// Returns a number between `least` and `most`.
    float range(float least, float most) { return least + ((most - least) * value()); }

    /// Returns an integer from `least` to `most`, both inclusive. All values are equally likely.
    int integer(int least, int most);

    /// Returns true with the probability `share`, from 0 to 1.
    bool chance(float share) { return value() < share; }

    /// Returns a unit vector in a random direction.
    Vec3 direction();

    /// Returns the seed for a generator that continues with the same numbers as this one.
    [[nodiscard]] std::uint64_t state() const { return state_; }

    using result_type = std::uint64_t;
    static constexpr std::uint64_t min() { return 0; }
    static constexpr std::uint64_t max() { return UINT64_MAX; }
    std::uint64_t operator()();

private:
    std::uint64_t state_;
};

}  // namespace tenon
