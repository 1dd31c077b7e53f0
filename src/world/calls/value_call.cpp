#include "world/calls/value_call.hpp"

#include "document/json/json.hpp"
#include "document/schema/whole_fit.hpp"
#include "world/entities/plugin_state.hpp"
#include "world/entities/scene_graph.hpp"
#include "world/types/value_archive.hpp"

#include <tenon/scripting.hpp>
#include <tenon/text.hpp>

namespace tenon {
namespace {

void check_argument_count(const FunctionType& function, const SavedArguments& arguments) {
    if (arguments.size() > function.parameters.size()) {
        throw CallError{concat("it was given ", counted(arguments.size(), "argument", "arguments"))};
    }
}

}  // namespace

Scene neutral_scene(const Plugin& plugin) {
    return SceneGraph::handle(*PluginState::record(plugin).scene->graph->system_host().scene);
}

SavedArguments save_arguments(std::span<const detail::TypedValue> arguments, Scene home) {
    SavedArguments saved;
    saved.reserve(arguments.size());
    for (const detail::TypedValue& argument : arguments) {
        saved.push_back(argument.value != nullptr
                            ? std::optional{ValueSaver::save(*argument.type, argument.value, home)}
                            : std::nullopt);
    }
    return saved;
}

SavedArguments save_arguments(const FunctionType& function, FunctionCall& call, Scene home) {
    SavedArguments saved;
    saved.reserve(function.parameters.size());
    for (const FunctionParameter& parameter : function.parameters) {
        const std::shared_ptr<void> object = parameter.make_example();
        saved.push_back(call.read_argument(saved.size(), *parameter.type, object.get())
                            ? std::optional{ValueSaver::save(*parameter.type, object.get(), home)}
                            : std::nullopt);
    }
    return saved;
}

ValueCall::ValueCall(const Plugin& plugin, const FunctionType& function, const SavedArguments& arguments,
                     Scene home)
    : function_(&function), schema_(&schema_of(plugin, function)), arguments_(&arguments), home_(home) {}

void ValueCall::check_arguments() {
    try {
        check_argument_count(*function_, *arguments_);
        static_cast<void>(save_arguments(*function_, *this, home_));
    } catch (const CallError& error) {
        throw CallError{concat("cannot call ", schema_->signature, ": ", error.what())};
    }
}

bool ValueCall::read_argument(std::size_t index, const ValueType& type, void* value) {
    if (index >= arguments_->size() || !(*arguments_)[index]) {
        if (!function_->parameters[index].is_omittable()) {
            throw CallError{concat("argument ", index + 1, " is missing")};
        }
        return false;
    }
    const Value& given = *(*arguments_)[index];
    if (!fits_whole(given, *schema_->parameters[index])) {
        throw CallError{concat("argument ", index + 1, " should be ", type_text(*schema_->parameters[index]),
                               ", but is ", given ? to_json_line(given) : "not finite")};
    }
    load_value(given, type, value, home_);
    return true;
}

void ValueCall::take_result(const ValueType& type, void* value) {
    result = ValueSaver::save(type, value, home_);
}

std::expected<Value, std::string> call_with_values(Plugin& plugin, const FunctionType& function,
                                                   const SavedArguments& arguments, Scene home) {
    ValueCall call{plugin, function, arguments, home};
    try {
        check_argument_count(function, arguments);
        Reflection::call(plugin, function, call);
    } catch (const CallError& error) {
        return std::unexpected{
            concat("cannot call ", schema_of(plugin, function).signature, ": ", error.what())};
    }
    return call.result;
}

}  // namespace tenon
