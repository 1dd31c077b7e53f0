#include "world/history/attribute_reader.hpp"

#include "world/types/value_archive.hpp"

#include <tenon/detail/value_access.hpp>

namespace tenon {
namespace {

struct PlainSample {
    const ValueType* type = nullptr;  ///< One of the engine's own, so it outlives any project's code.
    Sample sample{};
};

template <class T>
PlainSample sample_as(const void* object) {
    static const ValueType* const type = &value_type<T>();
    return {.type = type, .sample = to_sample(*static_cast<const T*>(object))};
}

/// The result has no type unless the value is a number or a vector.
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

}  // namespace

void AttributeReader::begin(TrackedSubject& subject, std::string_view type) {
    next_ = std::exchange(subject_, &subject) == &subject ? next_ : own_column::count;
    type_ = type;
}

void AttributeReader::visit(std::string_view name, const ValueType& type, void* object) {
    const PlainSample plain = plain_sample(type, object);
    const std::size_t known_columns = subject_->columns.size();
    const auto fits = [&](const StateField* field) {
        return field != nullptr && field->plain_type == plain.type && field->attribute == name &&
               field->component == type_;
    };
    std::uint32_t column = next_;
    if (next_ >= known_columns || !fits(subject_->columns[next_].field)) {
        const StateField*& recent = recent_fields_.at(next_ % recent_fields_.size());
        recent = fits(recent) ? recent : &columns_->field(type_, name, plain.type);
        column = columns_->column_of(*subject_, *recent);
    }
    next_ = column + 1;
    if (plain.type != nullptr) {
        columns_->write(*subject_, column, plain.sample, column == known_columns);
        return;
    }
    ValueHasher content;
    content.add(type, object);
    columns_->write(*subject_, column, content, column == known_columns,
                    reinterpret_cast<std::uintptr_t>(&type),
                    [&] { return ValueSaver::save(type, object, home_); });
}

}  // namespace tenon
