#include "authoring/scene_view/tidy_numbers.hpp"

#include "document/json/value.hpp"

#include <cmath>

namespace tenon {

float snapped(double value, float step) {
    const double decimal = Value::number(step).as_double().value_or(0);
    const double result = decimal > 0 ? std::round(value / decimal) * decimal : value;
    return static_cast<float>(result) + 0.0F;  // Adding 0 turns -0 into 0.
}

Vec3 snapped(const Vec3& vector, float step) {
    return {snapped(vector.x, step), snapped(vector.y, step), snapped(vector.z, step)};
}

Vec3 rounded_along(const Vec3& point, const Vec3& normal, float step) {
    const Vec3 rounded = snapped(point, step);
    return snapped(rounded + normal * glm::dot(point - rounded, normal), 1e-4F);
}

float decimal_step(float size) {
    const double exponent = std::floor(std::log10(std::fmin(std::fmax(size, 1e-20F), 1e20F)));
    return static_cast<float>(std::pow(10.0, exponent));
}

}  // namespace tenon
