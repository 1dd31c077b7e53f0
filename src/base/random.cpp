#include <tenon/random.hpp>

#include <algorithm>

namespace tenon {

std::uint64_t Random::operator()() {  // SplitMix64
    std::uint64_t bits = state_ += 0x9e3779b97f4a7c15ULL;
    bits = (bits ^ (bits >> 30U)) * 0xbf58476d1ce4e5b9ULL;
    bits = (bits ^ (bits >> 27U)) * 0x94d049bb133111ebULL;
    return bits ^ (bits >> 31U);
}

float Random::value() {
    return static_cast<float>((*this)() >> 40U) * 0x1p-24F;
}

int Random::integer(int least, int most) {
    const auto [low, high] = std::minmax(least, most);
    const auto count = static_cast<std::uint64_t>(std::int64_t{high} - low) + 1;
    return static_cast<int>(low + static_cast<std::int64_t>((*this)() % count));
}

Vec3 Random::direction() {
    while (true) {  // Avoids sin and cos, whose results differ between machines.
        const Vec3 point{range(-1, 1), range(-1, 1), range(-1, 1)};
        if (const float length = glm::length(point); length > 0.01F && length <= 1) {
            return point / length;
        }
    }
}

}  // namespace tenon
