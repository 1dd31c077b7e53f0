#include "world/scheduling/tween_places.hpp"

#include "world/types/value_archive.hpp"

#include <tenon/detail/value_access.hpp>
#include <tenon/plugin_access.hpp>
#include <tenon/scripting.hpp>
#include <tenon/shader_value.hpp>
#include <tenon/text.hpp>

#include <cmath>
#include <cstring>
#include <ranges>

namespace tenon {
namespace {

using PlaceUser = std::function<void(const ValuePlace&)>;

template <class Visit>
class AttributeVisitor final : public Archive {
public:
    AttributeVisitor(bool loads, Visit function) : loads_(loads), visit_(std::move(function)) {}

    [[nodiscard]] bool loading() const override { return loads_; }
    void visit(std::string_view name, const ValueType& type, void* value) override {
        visit_(name, ValuePlace{&type, value});
    }

private:
    bool loads_;
    Visit visit_;
};

/// Splits "color.a" into "color" and "a".
std::pair<std::string_view, std::string_view> split_path(std::string_view path) {
    const std::size_t dot = path.find('.');
    return {path.substr(0, dot), dot == std::string_view::npos ? std::string_view{} : path.substr(dot + 1)};
}

/// Returns the names of the parts of a vector or a colour. Other types have none.
std::string_view part_letters(const ValuePlace& place) {
    const bool has_parts = place.count() > 1 && place.type->kind != ValueKind::quat;
    return std::string_view{place.type->kind == ValueKind::color ? "rgba" : "xyzw"}.substr(
        0, has_parts ? static_cast<std::size_t>(place.count()) : 0);
}

ValuePlace part_of(const ValuePlace& vector, std::size_t index) {
    if (vector.type->kind == ValueKind::integer_vector) {
        return {&vector.type->element(), detail::vector_part(*vector.type, vector.address, index)};
    }
    return {&value_type<float>(), static_cast<float*>(vector.address) + index};
}

/// Follows the rest of a path from `place`. Returns what is wrong with the path, or an empty string.
std::string follow_path(const ValuePlace& place, std::string_view path, bool loads, const PlaceUser& use);

std::string follow_member(const std::function<void(Archive&)>& serialize, std::string_view path, bool loads,
                          const PlaceUser& use) {
    const std::pair<std::string_view, std::string_view> steps = split_path(path);
    std::optional<std::string> problem;
    AttributeVisitor finder{loads, [&](std::string_view name, const ValuePlace& member) {
                                if (name == steps.first) {
                                    problem = follow_path(member, steps.second, loads, use);
                                }
                            }};
    serialize(finder);
    if (problem) {
        return *problem;
    }
    std::vector<std::string> names;
    AttributeVisitor lister{false,
                            [&](std::string_view name, const ValuePlace&) { names.emplace_back(name); }};
    serialize(lister);
    return concat("there is no attribute ", quote(steps.first), Reflection::suggestion(steps.first, names));
}

std::string follow_entry(const ValuePlace& map, std::string_view path, bool loads, const PlaceUser& use) {
    const std::pair<std::string_view, std::string_view> steps = split_path(path);
    std::string problem = concat("it has no entry ", quote(steps.first), "; set that first");
    detail::visit_entries(*map.type, map.address, [&](const ValueType::Key& key, void* element) {
        if (saved_map_key(*map.type, key) == steps.first) {
            problem = follow_path({&map.type->element(), element}, steps.second, loads, use);
        }
    });
    return problem;
}

std::string follow_item(const ValuePlace& list, std::string_view path, bool loads, const PlaceUser& use) {
    const std::pair<std::string_view, std::string_view> steps = split_path(path);
    std::string problem = concat("it has no item ", quote(steps.first));
    detail::visit_elements(*list.type, list.address, [&](std::size_t index, void* element) {
        if (concat(index) == steps.first) {
            problem = follow_path({&list.type->element(), element}, steps.second, loads, use);
        }
    });
    return problem;
}

ValuePlace numbers_of(ShaderValue& value) {
    const std::array types{&value_type<bool>(), &value_type<float>(), &value_type<Vec2>(),
                           &value_type<Vec3>(), &value_type<Vec4>(),  &value_type<AssetRef>()};
    return {types.at(std::to_underlying(value.type)), &value.numbers};
}

std::string follow_path(const ValuePlace& place, std::string_view path, bool loads, const PlaceUser& use) {
    const ValueType& type = *place.type;
    if (type.kind == ValueKind::shader_value) {
        return follow_path(numbers_of(*static_cast<ShaderValue*>(place.address)), path, loads, use);
    }
    if (type.kind == ValueKind::map && !path.empty()) {
        return follow_entry(place, path, loads, use);
    }
    if (type.kind == ValueKind::optional) {
        void* const content = type.content(place.address);
        return content != nullptr ? follow_path({&type.element(), content}, path, loads, use) : "it is empty";
    }
    if (path.empty()) {
        use(place);
        return {};
    }
    if (type.kind == ValueKind::structure) {
        return follow_member([&](Archive& archive) { type.serialize(place.address, archive); }, path, loads,
                             use);
    }
    if (type.kind == ValueKind::variant) {
        const ValuePlace held{&type.alternatives[type.index(place.address)](), type.content(place.address)};
        return follow_path(held, path, loads, use);
    }
    if (type.kind == ValueKind::list) {
        return follow_item(place, path, loads, use);
    }
    const std::size_t index = path.size() == 1 ? part_letters(place).find(path) : std::string_view::npos;
    if (index == std::string_view::npos) {
        return concat("it has no part ", quote(path));
    }
    use(part_of(place, index));
    return {};
}

/// Like follow_member(), but the path must lead to numbers.
std::string follow_to_numbers(const std::function<void(Archive&)>& serialize, std::string_view path,
                              bool loads, const PlaceUser& use) {
    bool are_numbers = true;
    const std::string problem = follow_member(serialize, path, loads, [&](const ValuePlace& place) {
        are_numbers = place.count() > 0;
        if (are_numbers) {
            use(place);
        }
    });
    return are_numbers ? problem : "it is not a number, a vector, a colour or a rotation";
}

void search_place(const ValuePlace& place, const std::string& path, const ValuePlace& wanted,
                  std::optional<std::string>& found) {
    const ValueType& type = *place.type;
    if (place.address == wanted.address && type.kind == wanted.type->kind) {
        found = path;
    } else if (type.kind == ValueKind::structure) {
        AttributeVisitor members{false, [&](std::string_view name, const ValuePlace& member) {
                                     search_place(member, concat(path, '.', name), wanted, found);
                                 }};
        type.serialize(place.address, members);
    } else if (type.kind == ValueKind::optional && type.content(place.address) != nullptr) {
        search_place({&type.element(), type.content(place.address)}, path, wanted, found);
    } else {
        for (std::size_t index = 0; const char letter : part_letters(place)) {
            search_place(part_of(place, index++), concat(path, '.', letter), wanted, found);
        }
    }
}

std::optional<std::string> search_members(const std::function<void(Archive&)>& serialize,
                                          const ValuePlace& wanted) {
    std::optional<std::string> found;
    AttributeVisitor members{false, [&](std::string_view name, const ValuePlace& member) {
                                 search_place(member, std::string{name}, wanted, found);
                             }};
    serialize(members);
    return found;
}

void visit_attributes_and_state(Plugin& plugin, Archive& archive) {
    Reflection::visit_attributes(plugin, archive);
    if (const PluginType& type = PluginAccess::type_of(plugin); type.saves == nullptr) {
        type.serialize_state(plugin, archive);
    }
}

void write_integer(const ValueType& type, void* address, double number) {
    const double limit = std::ldexp(1.0, (8 * type.bytes) - (type.is_signed ? 1 : 0));
    const double whole =
        std::clamp(std::round(number), type.is_signed ? -limit : 0, std::floor(std::nextafter(limit, 0.0)));
    const std::uint64_t bits = type.is_signed ? static_cast<std::uint64_t>(static_cast<std::int64_t>(whole))
                                              : static_cast<std::uint64_t>(whole);
    std::memcpy(address, &bits, type.bytes);
}

struct TransformProperty {
    std::string_view name;
    Vec3 (*get)(const Transform&);
    void (*set)(Transform&, const Vec3&);
};

constexpr std::array transform_properties{
    TransformProperty{"position", [](const Transform& of) { return of.position(); },
                      [](Transform& of, const Vec3& to) { of.set_position(to); }},
    TransformProperty{"rotation", [](const Transform& of) { return of.euler_angles(); },
                      [](Transform& of, const Vec3& to) { of.set_euler_angles(to); }},
    TransformProperty{"scale", [](const Transform& of) { return of.scale(); },
                      [](Transform& of, const Vec3& to) { of.set_scale(to); }},
    TransformProperty{"world_position", [](const Transform& of) { return of.world_position(); },
                      [](Transform& of, const Vec3& to) { of.set_world_position(to); }},
    TransformProperty{"world_rotation",
                      [](const Transform& of) { return to_euler_angles(of.world_rotation()); },
                      [](Transform& of, const Vec3& to) { of.set_world_rotation(from_euler_angles(to)); }},
};

/// Calls `use` with a copy of the property, or with one part of it. Returns the property and the copy.
std::pair<const TransformProperty*, Vec3> use_property(const Transform& transform, std::string_view path,
                                                       const PlaceUser& use) {
    const auto [name, part] = split_path(path);
    const auto* const property = std::ranges::find(transform_properties, name, &TransformProperty::name);
    if (property == transform_properties.end()) {
        throw std::invalid_argument{
            concat("cannot tween ", quote(path),
                   " of an entity, which has position, rotation, scale, world_position and "
                   "world_rotation; to tween an attribute, pass its component")};
    }
    Vec3 vector = property->get(transform);
    if (const std::string problem = follow_path({&value_type<Vec3>(), &vector}, part, false, use);
        !problem.empty()) {
        throw std::invalid_argument{concat("cannot tween ", quote(path), " of an entity: ", problem)};
    }
    return {property, vector};
}

}  // namespace

int ValuePlace::count() const {
    switch (type->kind) {
    case ValueKind::integer:
    case ValueKind::float32:
    case ValueKind::float64:
        return 1;
    case ValueKind::vec2:
        return 2;
    case ValueKind::vec3:
        return 3;
    case ValueKind::vec4:
    case ValueKind::color:
    case ValueKind::quat:
        return 4;
    case ValueKind::integer_vector:
        return static_cast<int>(type->length);
    default:
        return 0;
    }
}

bool ValuePlace::holds_floats() const {
    return std::ranges::contains(
        std::array{ValueKind::float32, ValueKind::vec2, ValueKind::vec3, ValueKind::vec4, ValueKind::color},
        type->kind);
}

TweenValue ValuePlace::read() const {
    switch (type->kind) {
    case ValueKind::integer:
        return type->is_signed ? TweenValue{detail::integer_in(*type, address)}
                               : TweenValue{static_cast<std::uint64_t>(detail::integer_in(*type, address))};
    case ValueKind::float32:
        return *static_cast<const float*>(address);
    case ValueKind::float64:
        return *static_cast<const double*>(address);
    case ValueKind::quat:
        return *static_cast<const Quat*>(address);
    default:
        TweenValue vector;
        for (; vector.count < count(); ++vector.count) {
            vector.numbers[vector.count] =
                part_of(*this, static_cast<std::size_t>(vector.count)).read().numbers.x;
        }
        return vector;
    }
}

void ValuePlace::write(const TweenValue& value) const {
    switch (type->kind) {
    case ValueKind::integer:
        write_integer(*type, address, value.numbers.x);
        break;
    case ValueKind::float32:
        *static_cast<float*>(address) = static_cast<float>(value.numbers.x);
        break;
    case ValueKind::float64:
        *static_cast<double*>(address) = value.numbers.x;
        break;
    case ValueKind::quat:
        *static_cast<Quat*>(address) = value.as<Quat>();
        break;
    default:
        for (int index = 0; index < count(); ++index) {
            part_of(*this, static_cast<std::size_t>(index)).write(value.numbers[index]);
        }
    }
}

std::string visit_attribute(Plugin& plugin, std::string_view path, bool for_writing, const PlaceUser& use) {
    return follow_member([&plugin](Archive& archive) { Reflection::visit_attributes(plugin, archive); }, path,
                         for_writing, use);
}

void with_attribute(Plugin& plugin, std::string_view path, bool for_writing, const PlaceUser& use) {
    const std::string problem =
        follow_to_numbers([&plugin](Archive& archive) { Reflection::visit_attributes(plugin, archive); },
                          path, for_writing, use);
    if (!problem.empty()) {
        throw std::invalid_argument{
            concat("cannot tween ", Reflection::type_of(plugin), '.', path, ": ", problem)};
    }
}

std::optional<std::string> attribute_at(Plugin& plugin, const ValuePlace& place) {
    return search_members([&plugin](Archive& archive) { Reflection::visit_attributes(plugin, archive); },
                          place);
}

std::optional<std::string> member_at(Plugin& plugin, const ValuePlace& place) {
    return search_members([&plugin](Archive& archive) { visit_attributes_and_state(plugin, archive); },
                          place);
}

ValuePlace find_member(Plugin& plugin, std::string_view path) {
    ValuePlace found;
    const std::string problem =
        follow_to_numbers([&plugin](Archive& archive) { visit_attributes_and_state(plugin, archive); }, path,
                          false, [&found](const ValuePlace& place) { found = place; });
    const void* const whole_object = dynamic_cast<const void*>(&plugin);
    const auto start = reinterpret_cast<std::uintptr_t>(whole_object);
    if (reinterpret_cast<std::uintptr_t>(found.address) - start >= PluginAccess::type_of(plugin).size) {
        throw std::invalid_argument{concat("cannot tween ", Reflection::type_of(plugin), '.', path, ": ",
                                           problem.empty() ? "it is not a member variable" : problem)};
    }
    return found;
}

TweenValue read_transform(const Transform& transform, std::string_view path, bool wants_quaternion) {
    if (path == "world_rotation") {
        return transform.world_rotation();
    }
    if (path == "rotation" && wants_quaternion) {
        return transform.rotation();
    }
    TweenValue value;
    use_property(transform, path, [&value](const ValuePlace& place) { value = place.read(); });
    return value;
}

void write_transform(Transform& transform, std::string_view path, const TweenValue& value) {
    if (value.is_quaternion) {
        path == "rotation" ? transform.set_rotation(value.as<Quat>())
                           : transform.set_world_rotation(value.as<Quat>());
        return;
    }
    const auto [property, vector] =
        use_property(transform, path, [&value](const ValuePlace& place) { place.write(value); });
    property->set(transform, vector);
}

}  // namespace tenon
