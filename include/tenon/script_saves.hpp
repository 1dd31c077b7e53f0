// How a script language puts the fields of its instances into saved games. Games do not need this header.
#pragma once

#include <tenon/scripting.hpp>
#include <tenon/tween.hpp>

namespace tenon {

/// The run-time state of some instances that one language defines.
struct ScriptState {
    std::vector<ScriptValue> fields;  ///< One for each instance.
    ScriptValue shared;               ///< What belongs to no single instance.
};

/// Something that could not be saved or restored.
struct ScriptStateProblem {
    const Plugin* plugin = nullptr;  ///< Null if it belongs to no single instance.
    std::string message;
};

/// Set PluginType::saves to one of these, which must have static storage. Each function gets all the
/// instances at once, so that it can keep what they share.
struct ScriptSaveSupport {
    std::string_view name;  ///< The key of ScriptState::shared in a saved game.

    ScriptState (*save)(std::span<Plugin* const> instances,
                        std::vector<ScriptStateProblem>& problems) = nullptr;

    /// Called when the instances have their attributes, and before they are attached. The state comes from a
    /// file, so it may have any form.
    void (*restore)(std::span<Plugin* const> instances, const ScriptState& state,
                    std::vector<ScriptStateProblem>& problems) = nullptr;

    /// Returns the target for a saved tween of that field. It may throw std::invalid_argument.
    detail::TweenTarget (*field_target)(Plugin& instance, const std::string& field) = nullptr;
};

}  // namespace tenon
