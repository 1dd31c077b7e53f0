#include "authoring/scene_view/tidy_numbers.hpp"

#include <cmath>

namespace tenon {

Vec3 rounded_along(const Vec3& point, const Vec3& normal, float step) {
    const Vec3 rounded = snapped(point, step);
    return snapped(rounded + normal * glm::dot(point - rounded, normal), 1e-4F);
}

float decimal_step(float size) {
    const double exponent = std::floor(std::log10(std::fmin(std::fmax(size, 1e-20F), 1e20F)));
    return static_cast<float>(std::pow(10.0, exponent));
}

}  // namespace tenon
