#include "world/scheduling/tweened_value.hpp"

#include "world/entities/plugin_store.hpp"
#include "world/scheduling/tween_places.hpp"

#include <tenon/plugin_access.hpp>
#include <tenon/scripting.hpp>
#include <tenon/text.hpp>

#include <cmath>

namespace tenon {
namespace {

using TargetKind = detail::TweenTarget::Kind;

std::string form_of(const TweenValue& value) {
    return value.is_quaternion ? "a rotation"
           : value.count == 1  ? "a number"
                               : concat(value.count, " numbers");
}

std::vector<TweenedValue::Identity> identities_at(const ValuePlace& place) {
    const bool is_integers = place.type->kind == ValueKind::integer_vector;
    const std::size_t stride = is_integers ? place.type->element().bytes : sizeof(float);
    std::vector<TweenedValue::Identity> identities;
    identities.reserve(4);
    for (std::size_t index = 0; std::cmp_less(index, place.count()); ++index) {
        identities.emplace_back(static_cast<const std::byte*>(place.address) + (index * stride), 0,
                                std::string{});
    }
    return identities;
}

/// Returns none if there is no owner. `count` is ignored if the path ends in one part of a vector.
std::vector<TweenedValue::Identity> identities_named(const void* owner, std::string_view path, int count) {
    const bool ends_in_letter = path.size() > 2 && path[path.size() - 2] == '.';
    const std::size_t letter =
        ends_in_letter ? std::string_view{"xyzwrgba"}.find(path.back()) : std::string_view::npos;
    if (owner != nullptr && letter != std::string_view::npos) {
        return {{owner, static_cast<int>(letter % 4), std::string{path.substr(0, path.size() - 2)}}};
    }
    std::vector<TweenedValue::Identity> identities;
    identities.reserve(4);
    for (int index = 0; owner != nullptr && index < count; ++index) {
        identities.emplace_back(owner, index, path);
    }
    return identities;
}

}  // namespace

TweenValue converted_like(const TweenValue& value, const TweenValue& like, std::string_view name) {
    const glm::dvec4& numbers = value.numbers;
    if (!std::isfinite(numbers.x + numbers.y + numbers.z + numbers.w)) {
        throw std::invalid_argument{concat("cannot tween ", name, " to or from a value that is not finite")};
    }
    if (like.is_quaternion && value.count == 3) {
        return from_euler_angles(value.as<Vec3>());
    }
    if (value.count == 1 && !like.is_quaternion) {
        TweenValue filled = like;
        for (int index = 0; index < like.count; ++index) {
            filled.numbers[index] = numbers.x;
        }
        return filled;
    }
    if (value.count != like.count || value.is_quaternion != like.is_quaternion) {
        throw std::invalid_argument{
            concat("cannot tween ", name, ": it needs ", form_of(like), ", but was given ", form_of(value))};
    }
    return value;
}

TweenValue blend(const TweenValue& from, const TweenValue& to, float fraction) {
    if (from.is_quaternion) {
        return fraction == 0   ? from
               : fraction == 1 ? to
                               : glm::normalize(glm::slerp(from.as<Quat>(), to.as<Quat>(), fraction));
    }
    TweenValue between = from;
    between.numbers = glm::mix(from.numbers, to.numbers, double{fraction});
    return between;
}

TweenValue offset_by(const TweenValue& from, const TweenValue& offset) {
    if (from.is_quaternion) {
        return from.as<Quat>() * offset.as<Quat>();
    }
    TweenValue sum = from;
    sum.numbers += offset.numbers;
    return sum;
}

Plugin* holder_of(const detail::TweenTarget& target, bool for_writing) {
    return target.world_of_system != nullptr
               ? Reflection::find_system(*target.world_of_system, target.owner_type)
               : Reflection::find_exactly(target.entity, target.owner_type, for_writing);
}

void TweenedValue::bind(const PluginStore& store) {
    member_of_ = target_.kind == TargetKind::variable ? store.instance_holding(target_.address) : nullptr;
    if (member_of_ != nullptr) {
        target_.set_owner(*member_of_);
    }
}

Plugin* TweenedValue::find_holder(bool for_writing) const {
    if (target_.kind != TargetKind::attribute && member_of_ == nullptr) {
        return nullptr;
    }
    Plugin* const found = holder_of(target_, for_writing);
    return member_of_ == nullptr || found == member_of_ ? found : nullptr;
}

Plugin* TweenedValue::holder() const {
    return find_holder(false);
}

std::optional<TweenValue> TweenedValue::read() const {
    std::optional<TweenValue> value;
    Plugin* const plugin = holder();
    if (target_.kind == TargetKind::variable && (plugin != nullptr || !is_member())) {
        value = ValuePlace{target_.type, target_.address}.read();
    } else if (target_.kind == TargetKind::attribute && plugin != nullptr) {
        with_attribute(*plugin, target_.path, false,
                       [&value](const ValuePlace& place) { value = place.read(); });
    } else if (target_.kind == TargetKind::transform && target_.entity) {
        value = read_transform(target_.entity.read_transform(), target_.path, wants_quaternion_);
    } else if (target_.kind == TargetKind::custom) {
        value = target_.read();
    }
    return value;
}

bool TweenedValue::write(const TweenValue& value) const {
    Plugin* const plugin = find_holder(true);
    if (target_.kind == TargetKind::variable && (plugin != nullptr || !is_member())) {
        ValuePlace{target_.type, target_.address}.write(value);
    } else if (target_.kind == TargetKind::attribute && plugin != nullptr) {
        // A hot reload may have changed the attribute's type.
        with_attribute(*plugin, target_.path, true, [&](const ValuePlace& place) {
            place.write(converted_like(value, place.read(), target_.path));
        });
    } else if (target_.kind == TargetKind::transform && target_.entity) {
        write_transform(target_.entity.transform(), target_.path, value);
    } else if (target_.kind == TargetKind::custom) {
        target_.write(value);
    } else {
        return false;
    }
    return true;
}

std::vector<TweenedValue::Identity> TweenedValue::identities() const {
    if (target_.kind == TargetKind::variable) {
        return identities_at({target_.type, target_.address});
    }
    if (target_.kind == TargetKind::transform) {
        const std::string_view path = target_.path;
        return identities_named(EntityRecord::of(target_.entity),
                                path.substr(path.starts_with("world_") ? 6 : 0), 3);
    }
    Plugin* const plugin = holder();
    if (plugin == nullptr) {
        return identities_named(target_.address, target_.path, 1);
    }
    std::vector<Identity> found;
    const void* const whole_object = dynamic_cast<const void*>(plugin);
    const auto start = reinterpret_cast<std::uintptr_t>(whole_object);
    with_attribute(*plugin, target_.path, false, [&](const ValuePlace& place) {
        // Use the address if the attribute is a plain member, because another tween may know it by that.
        const bool is_member =
            reinterpret_cast<std::uintptr_t>(place.address) - start < PluginAccess::type_of(*plugin).size;
        found = is_member ? identities_at(place) : identities_named(plugin, target_.path, place.count());
    });
    return found;
}

bool TweenedValue::switch_to_name() {
    Plugin* const plugin = is_member() ? holder() : nullptr;
    std::optional<std::string> path =
        plugin != nullptr ? attribute_at(*plugin, {target_.type, target_.address}) : std::nullopt;
    if (path) {
        target_.kind = TargetKind::attribute;
        target_.path = *std::move(path);
        member_of_ = nullptr;
    }
    return target_.kind == TargetKind::attribute;
}

}  // namespace tenon
