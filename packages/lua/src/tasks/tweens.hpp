// Tweens in Lua. A script's tween only holds the arguments that it was made from, and becomes a Tween each
// time it is started. So the garbage collector sees all that it refers to.
#pragma once

#include "machine/binding.hpp"

#include <tenon/tween.hpp>

namespace tenon::lua {

/// Returns nothing if the value is not a tween. `owner` is the instance that will run it.
[[nodiscard]] std::optional<Tween> tween_at(const Any& value, ScriptInstance* owner);

/// Implements ScriptSaveSupport::field_target.
[[nodiscard]] tenon::detail::TweenTarget self_field_target(Plugin& instance, const std::string& field);

}  // namespace tenon::lua
