// Reads and writes the value that a tween changes, whatever its type and wherever it is.
#pragma once

#include <tenon/tween.hpp>

#include <optional>
#include <string>
#include <tuple>
#include <vector>

namespace tenon {

class PluginStore;

/// Returns `value` in the form of `like`: a number fills a vector, and Euler angles become a quaternion.
/// Throws std::invalid_argument if there is no such conversion.
[[nodiscard]] TweenValue converted_like(const TweenValue& value, const TweenValue& like,
                                        std::string_view name);

/// Returns the value at that fraction of the way. Both must have the same form.
[[nodiscard]] TweenValue blend(const TweenValue& from, const TweenValue& to, float fraction);

/// Returns `from` changed by `offset`.
[[nodiscard]] TweenValue offset_by(const TweenValue& from, const TweenValue& offset);

/// Returns the system or the component that the target names as its owner, or null. `for_writing` marks a
/// component as changed.
[[nodiscard]] Plugin* holder_of(const detail::TweenTarget& target, bool for_writing);

class TweenedValue {
public:
    /// Identifies one number: by its address, or by its owner, its index in a vector and that vector's name.
    using Identity = std::tuple<const void*, int, std::string>;

    /// `wants_quaternion` selects the form of a transform's rotation.
    TweenedValue(detail::TweenTarget target, bool wants_quaternion)
        : target_(std::move(target)), wants_quaternion_(wants_quaternion) {}

    [[nodiscard]] const detail::TweenTarget& target() const { return target_; }

    /// Finds the plugin of which a variable is a member, so that the variable is not used after that plugin
    /// is gone.
    void bind(const PluginStore& store);

    /// Returns the plugin that holds the value, or null.
    [[nodiscard]] Plugin* holder() const;

    /// Returns true for a variable that is a member of some plugin.
    [[nodiscard]] bool is_member() const { return member_of_ != nullptr; }

    // These two fail if the target no longer exists. They throw std::invalid_argument if its name is wrong,
    // and may run plugin code.

    [[nodiscard]] std::optional<TweenValue> read() const;
    [[nodiscard]] bool write(const TweenValue& value) const;

    /// Returns one for each number of the value, so that "position" and "position.y" have one in common.
    [[nodiscard]] std::vector<Identity> identities() const;

    /// Makes a member variable be found by its attribute's name, which still works after a hot reload.
    /// Returns false if the variable is not an attribute.
    bool switch_to_name();

private:
    [[nodiscard]] Plugin* find_holder(bool for_writing) const;

    detail::TweenTarget target_;
    bool wants_quaternion_;
    const Plugin* member_of_ = nullptr;
};

}  // namespace tenon
