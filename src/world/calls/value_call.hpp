// Calls a plugin's function with arguments that are held as Values.
#pragma once

#include "document/json/value.hpp"
#include "world/types/registered_type.hpp"

#include <tenon/function.hpp>

#include <expected>
#include <span>
#include <vector>

namespace tenon {

/// An omitted argument is an empty optional. An absent Value stands for a number that is not finite.
using SavedArguments = std::vector<std::optional<Value>>;

/// Returns a scene with no entities. Values that are saved for it name the scene of each entity that they
/// refer to, so they are valid anywhere in the plugin's world.
[[nodiscard]] Scene neutral_scene(const Plugin& plugin);

[[nodiscard]] SavedArguments save_arguments(std::span<const detail::TypedValue> arguments, Scene home);

/// Reads each of the function's arguments from `call`, without running the function.
[[nodiscard]] SavedArguments save_arguments(const FunctionType& function, FunctionCall& call, Scene home);

class ValueCall final : public FunctionCall {
public:
    /// `function` must be one of the plugin's. Entity references are relative to `home`.
    ValueCall(const Plugin& plugin, const FunctionType& function, const SavedArguments& arguments,
              Scene home);

    /// Throws a CallError, which shows the function's signature, unless the arguments fit.
    void check_arguments();

    bool read_argument(std::size_t index, const ValueType& type, void* value) override;
    void take_result(const ValueType& type, void* value) override;

    Value result;  ///< Absent if the function returned nothing.

private:
    const FunctionType* function_;
    const FunctionSchema* schema_;
    const SavedArguments* arguments_;
    Scene home_;
};

/// Returns the function's result, or an error such as "cannot call Door.open_to(degrees: float): …".
[[nodiscard]] std::expected<Value, std::string> call_with_values(Plugin& plugin, const FunctionType& function,
                                                                 const SavedArguments& arguments, Scene home);

/// `function` must be one of the plugin's.
[[nodiscard]] const FunctionSchema& schema_of(const Plugin& plugin, const FunctionType& function);

}  // namespace tenon
