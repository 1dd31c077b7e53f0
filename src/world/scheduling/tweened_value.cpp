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
    Plugin* const found = target_.world_of_system != nullptr
                              ? Reflection::find_system(*target_.world_of_system, target_.owner_type)
                              : Reflection::find_exactly(target_.entity, target_.owner_type, for_writing);
    return member_of_ == nullptr || found == member_of_ ? found : nullptr;
}

Plugin* TweenedValue::holder() const {
    return find_holder(false);
}

std::optional<TweenValue> TweenedValue::read() const {
    std::optional<TweenValue> value;
    Plugin* const plugin = holder();
    if (target_.kind == TargetKind::variable && (plugin != nullptr || !is_member())) {
        value = NumberPlace{target_.type, target_.address}.read();
    } else if (target_.kind == TargetKind::attribute && plugin != nullptr) {
        with_attribute(*plugin, target_.path, false,
                       [&value](const NumberPlace& place) { value = place.read(); });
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
        NumberPlace{target_.type, target_.address}.write(value);
    } else if (target_.kind == TargetKind::attribute && plugin != nullptr) {
        // A hot reload may have changed the attribute's type.
        with_attribute(*plugin, target_.path, true, [&](const NumberPlace& place) {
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

TweenedValue::Identity TweenedValue::identity() const {
    const auto of_place = [](const NumberPlace& place) { return Identity{place.address, place.count(), {}}; };
    if (target_.kind == TargetKind::variable) {
        return of_place({target_.type, target_.address});
    }
    if (target_.kind == TargetKind::transform) {
        const std::string_view path = target_.path;
        return {EntityRecord::of(target_.entity), 0,
                std::string{path.substr(path.starts_with("world_") ? 6 : 0)}};
    }
    Plugin* const plugin = holder();
    Identity identity{plugin != nullptr ? plugin : target_.address, 0, target_.path};
    if (plugin != nullptr) {
        // Use the address if the attribute is a plain member, because another tween may know it by that.
        const auto* const first = static_cast<const std::byte*>(dynamic_cast<const void*>(plugin));
        const std::byte* const last = first + PluginAccess::type_of(*plugin).size;
        with_attribute(*plugin, target_.path, false, [&](const NumberPlace& place) {
            if (std::less_equal<const void*>{}(first, place.address) &&
                std::less<const void*>{}(place.address, last)) {
                identity = of_place(place);
            }
        });
    }
    return identity;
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
