#include "world/history/plain_sample.hpp"

#include <tenon/detail/value_access.hpp>

namespace tenon {
namespace {

template <class T>
PlainSample sample_as(const void* object) {
    static const ValueType* const type = &value_type<T>();
    return {.type = type, .sample = to_sample(*static_cast<const T*>(object))};
}

}  // namespace

PlainSample plain_sample(const ValueType& type, const void* object) {
    switch (type.kind) {
    case ValueKind::boolean:
        return sample_as<bool>(object);
    case ValueKind::integer: {
        const std::int64_t integer = detail::integer_in(type, object);
        const auto bits = static_cast<std::uint64_t>(integer);
        return type.is_signed ? sample_as<std::int64_t>(&integer) : sample_as<std::uint64_t>(&bits);
    }
    case ValueKind::float32:
        return sample_as<float>(object);
    case ValueKind::float64:
        return sample_as<double>(object);
    case ValueKind::vec2:
        return sample_as<Vec2>(object);
    case ValueKind::vec3:
        return sample_as<Vec3>(object);
    case ValueKind::vec4:
        return sample_as<Vec4>(object);
    case ValueKind::color:
        return sample_as<Color>(object);
    case ValueKind::quat:
        return sample_as<Quat>(object);
    default:
        return {};
    }
}

}  // namespace tenon
