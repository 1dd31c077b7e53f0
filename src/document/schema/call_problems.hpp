// Says what is wrong with an item of a call list. The checker, the Inspector and a running game all use these
// messages.
#pragma once

#include "document/schema/call_catalog.hpp"

namespace tenon {

[[nodiscard]] inline bool goes_to_instigator(const Value& item) {
    return item[call_instigator_key].as_bool() == true;
}

struct ArgumentProblem {
    std::string argument;
    std::string message;  ///< Such as "the argument 'degrees' is missing".
};

/// Returns everything that would keep the call from running with these arguments.
[[nodiscard]] std::vector<ArgumentProblem> argument_problems(const CallSchema& call, const Value& arguments);

/// Returns a message such as "cannot call Door.open_to(degrees: float): CAUSE".
[[nodiscard]] std::string cannot_call(const CallSchema& call, std::string_view cause);

[[nodiscard]] std::string missing_entity_message(const CallSchema& call);

/// `types` are the kind and the components that the entity does have.
[[nodiscard]] std::string missing_component_message(const CallSchema& call, std::string_view entity_label,
                                                    std::span<const std::string_view> types);

/// Returns the missing_component_message() for an entity with these stored fields, or an empty string if it
/// has the component.
[[nodiscard]] std::string component_problem(const CallSchema& call, std::string_view entity_label,
                                            const Value& fields);

}  // namespace tenon
