#include "keyframes/keyed_attributes.hpp"

#include <tenon/detail/value_access.hpp>
#include <tenon/plugin_access.hpp>
#include <tenon/scripting.hpp>
#include <tenon/text.hpp>

#include <algorithm>
#include <ranges>

namespace tenon::characters {
namespace {

using PlaceUser = std::function<void(const ValuePlace&)>;

constexpr std::size_t most_flags = 64;

std::string visit_flag(bool flag, const PlaceUser& use, const std::function<void(bool)>& set) {
    const bool before = flag;
    use({&value_type<bool>(), &flag});
    if (flag != before) {
        set(flag);
    }
    return {};
}

std::string visit_transform(Entity entity, std::string_view property, std::string_view part,
                            const PlaceUser& use) {
    const Transform& now = entity.read_transform();
    const Vec3 before = property == "position" ? now.position()
                        : property == "scale"  ? now.scale()
                                               : now.euler_angles();
    Vec3 vector = before;
    const std::size_t axis = part.size() == 1 ? std::string_view{"xyz"}.find(part) : std::string_view::npos;
    if (!part.empty() && axis == std::string_view::npos) {
        return concat("it has no part ", quote(part));
    }
    part.empty() ? use({&value_type<Vec3>(), &vector})
                 : use({&value_type<float>(), &vector[static_cast<int>(axis)]});
    if (vector != before) {
        const auto set = property == "position" ? &Transform::set_position
                         : property == "scale"  ? &Transform::set_scale
                                                : &Transform::set_euler_angles;
        (entity.transform().*set)(vector);
    }
    return {};
}

/// Calls `use` with the attribute, and keeps what it writes. Returns the problem, or an empty string.
std::string visit_keyable(Entity entity, const World& world, std::string_view attribute, bool for_writing,
                          const PlaceUser& use) {
    const std::string_view first = attribute.substr(0, attribute.find('.'));
    const std::string_view rest = attribute.substr(std::min(first.size() + 1, attribute.size()));
    if (attribute == "active") {
        return visit_flag(entity.active(), use, [&](bool active) { entity.set_active(active); });
    }
    if (first != "active" && std::ranges::contains(entity_properties, first)) {
        return visit_transform(entity, first, rest, use);
    }
    const std::optional<TypeKey> key = Reflection::key_of(world, Reflection::current_name(world, first));
    Plugin* plugin = key ? Reflection::find(entity, *key, for_writing) : nullptr;
    if (plugin == nullptr) {
        return concat(quote(entity.name()), " has no ", quote(first), did_you_mean(first, entity_properties));
    }
    std::string problem = visit_attribute(*plugin, rest, for_writing, use);
    if (!problem.empty() && rest == "enabled") {
        return visit_flag(plugin->enabled(), use, [&](bool enabled) { plugin->set_enabled(enabled); });
    }
    return problem;
}

std::string name_in_enum(const ValueType& type, const void* object) {
    const auto found =
        std::ranges::find(type.enumerators(), detail::integer_in(type, object), &Enumerator::value);
    return found != type.enumerators().end() ? found->name : "";
}

std::string set_enum(const ValueType& type, void* object, const std::string& name) {
    for (const Enumerator& each : type.enumerators()) {
        if (each.name == name || std::ranges::contains(each.former_names, name)) {
            std::memcpy(object, &each.value, type.bytes);
            return {};
        }
    }
    return concat(quote(name), " is not one of its values");
}

/// Returns nothing if a key cannot hold that type.
std::optional<AttributeReading> reading_of(const ValuePlace& place) {
    AttributeReading reading{.type = place.type};
    KeyedValue& keyed = reading.value;
    switch (place.type->kind) {
    case ValueKind::boolean:
        keyed.value = {*static_cast<bool*>(place.address) ? 1.0F : 0.0F};
        break;
    case ValueKind::string:
        keyed.text = *static_cast<std::string*>(place.address);
        break;
    case ValueKind::enumeration:
        keyed.text = name_in_enum(*place.type, place.address);
        break;
    case ValueKind::asset:
        keyed.asset = *static_cast<AssetRef*>(place.address);
        break;
    case ValueKind::mesh:
        keyed.text = name_in_enum(value_type<Primitive>(), &static_cast<MeshRef*>(place.address)->primitive);
        keyed.asset = static_cast<MeshRef*>(place.address)->model;
        break;
    case ValueKind::entity:
        reading.entity = *static_cast<EntityRef*>(place.address);
        keyed.text = reading.entity.name();
        break;
    case ValueKind::flags:
        for (std::size_t bit = 0; bit < most_flags; ++bit) {
            keyed.value.insert(keyed.value.end(), (*static_cast<std::uint64_t*>(place.address) >> bit) & 1U,
                               static_cast<float>(bit));
        }
        break;
    default:
        for (int index = 0; index < place.count(); ++index) {
            keyed.value.push_back(static_cast<float>(place.read().numbers[index]));
        }
        return place.count() > 0 ? std::optional{reading} : std::nullopt;
    }
    return reading;
}

std::string write_numbers(const ValuePlace& place, const std::vector<float>& numbers) {
    const bool is_flag = place.type->kind == ValueKind::boolean;
    if (!is_flag && place.count() == 0) {
        return "it holds several values; animate each of them in a track of its own";
    }
    const auto count = static_cast<std::size_t>(is_flag ? 1 : place.count());
    if (numbers.size() != count) {
        return concat("it needs ", counted(count, "number", "numbers"), ", but a key has ", numbers.size());
    }
    if (is_flag) {
        *static_cast<bool*>(place.address) = numbers.front() != 0;
        return {};
    }
    TweenValue value = place.read();
    std::ranges::copy(numbers, &value.numbers.x);
    place.write(value.is_quaternion ? TweenValue{glm::normalize(value.as<Quat>())} : value);
    return {};
}

std::string write_value(const ValuePlace& place, const AttributeReading& reading) {
    const KeyedValue& keyed = reading.value;
    switch (place.type->kind) {
    case ValueKind::string:
        *static_cast<std::string*>(place.address) = keyed.text;
        return {};
    case ValueKind::enumeration:
        return set_enum(*place.type, place.address, keyed.text);
    case ValueKind::asset:
        *static_cast<AssetRef*>(place.address) = keyed.asset;
        return {};
    case ValueKind::mesh:
        static_cast<MeshRef*>(place.address)->model = keyed.asset;
        return set_enum(value_type<Primitive>(), &static_cast<MeshRef*>(place.address)->primitive,
                        keyed.text.empty() ? "none" : keyed.text);
    case ValueKind::entity:
        *static_cast<EntityRef*>(place.address) = reading.entity;
        return {};
    case ValueKind::flags:
        *static_cast<std::uint64_t*>(place.address) =
            std::ranges::fold_left(keyed.value, std::uint64_t{0}, [](std::uint64_t bits, float bit) {
                return bits |
                       (bit >= 0 && bit < most_flags ? std::uint64_t{1} << static_cast<unsigned>(bit) : 0);
            });
        return {};
    default:
        return write_numbers(place, keyed.value);
    }
}

/// `value_for(type)` returns the value to write.
std::expected<void, std::string>
write_with(Entity entity, const World& world, std::string_view attribute,
           const std::function<AttributeReading(const ValueType&)>& value_for) {
    std::string refusal;
    const std::string problem = visit_keyable(entity, world, attribute, true, [&](const ValuePlace& place) {
        refusal = write_value(place, value_for(*place.type));
    });
    if (problem.empty() && refusal.empty()) {
        return {};
    }
    return std::unexpected{concat("cannot animate ", quote(attribute), ": ", problem, refusal)};
}

/// Lists the paths of the values that keys can hold.
class KeyableLister final : public Archive {
public:
    KeyableLister(std::string prefix, std::vector<std::string>& names)
        : prefix_(std::move(prefix)), names_(&names) {}

    [[nodiscard]] bool loading() const override { return false; }

    void visit(std::string_view name, const ValueType& type, void* value) override {
        constexpr std::size_t most_items = 16;
        KeyableLister inner{concat(prefix_, '.', name), *names_};
        if (type.kind == ValueKind::shader_value || reading_of({&type, value})) {
            names_->push_back(inner.prefix_);
        } else if (type.kind == ValueKind::structure && type.role == ValueType::Role::plain) {
            type.serialize(value, inner);
        } else if (type.kind == ValueKind::optional && type.content(value) != nullptr) {
            visit(name, type.element(), type.content(value));
        } else if (type.kind == ValueKind::variant) {
            visit(name, type.alternatives[type.index(value)](), type.content(value));
        } else if (type.kind == ValueKind::map && type.key().kind == ValueKind::string) {
            detail::visit_entries(type, value, [&](const ValueType::Key& key, void* element) {
                inner.visit(key.text, type.element(), element);
            });
        } else if (type.kind == ValueKind::list && type.role == ValueType::Role::plain) {
            detail::visit_elements(type, value, [&](std::size_t index, void* element) {
                if (index < most_items) {
                    inner.visit(concat(index), type.element(), element);
                }
            });
        }
    }

private:
    std::string prefix_;
    std::vector<std::string>* names_;
};

}  // namespace

bool interpolates(const ValueType& type) {
    return ValuePlace{&type}.count() > 0;
}

std::expected<AttributeReading, std::string> read_attribute(Entity entity, const World& world,
                                                            std::string_view attribute) {
    std::optional<AttributeReading> reading;
    const std::string problem = visit_keyable(entity, world, attribute, false,
                                              [&](const ValuePlace& place) { reading = reading_of(place); });
    if (reading) {
        return *reading;
    }
    return std::unexpected{problem.empty() ? "it holds several values" : problem};
}

std::expected<void, std::string> write_attribute(Entity entity, const World& world,
                                                 std::string_view attribute,
                                                 const AttributeReading& reading) {
    return write_with(entity, world, attribute, [&](const ValueType& /*type*/) { return reading; });
}

std::expected<void, std::string> apply_track(const AttributeAnimator& animator, const AttributeTrack& track,
                                             float time) {
    const Entity target = animator.find_target(track.target);
    if (track.keys.empty() ||
        (!target && animator.targets.contains(track.target))) {  // The game may destroy a target.
        return {};
    }
    if (!target) {
        return std::unexpected{concat("cannot animate ", quote(track.attribute),
                                      ": there is no target or descendant ", quote(track.target))};
    }
    return write_with(target, animator.world(), track.attribute, [&](const ValueType& type) {
        AttributeReading reading{value_at(track, time, interpolates(type))};
        if (type.kind == ValueKind::entity && !reading.value.text.empty()) {
            reading.entity = animator.find_target(reading.value.text);
        }
        return reading;
    });
}

KeyedValue value_at(const AttributeTrack& track, float time, bool interpolates) {
    const AttributeKey* latest = &*std::ranges::min_element(track.keys, {}, &AttributeKey::time);
    for (const AttributeKey& key : track.keys) {
        latest = key.time <= time && key.time >= latest->time ? &key : latest;
    }
    KeyedValue result = static_cast<const KeyedValue&>(*latest);
    Curve curve;
    for (std::size_t index = 0; interpolates && index < result.value.size(); ++index) {
        curve.keys.clear();
        for (const AttributeKey& key : track.keys) {
            if (index < key.value.size()) {
                curve.keys.push_back(
                    {.time = key.time, .value = key.value[index], .interpolation = key.interpolation});
            }
        }
        result.value[index] = curve.evaluate(time);
    }
    return result;
}

std::vector<std::string> keyable_attributes(Entity entity) {
    std::vector<std::string> names{entity_properties.begin(), entity_properties.end()};
    for (Plugin* plugin : PluginAccess::plugins_of(entity)) {
        const std::string type{Reflection::type_of(*plugin)};
        KeyableLister lister{type, names};
        Reflection::visit_attributes(*plugin, lister);
        if (!std::ranges::contains(names, type + ".enabled")) {
            names.push_back(type + ".enabled");
        }
    }
    return names;
}

}  // namespace tenon::characters
