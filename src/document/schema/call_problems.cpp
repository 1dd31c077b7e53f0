#include "document/schema/call_problems.hpp"

#include "base/text/single_line.hpp"
#include "document/json/json.hpp"
#include "document/schema/value_fit.hpp"
#include "document/schema/whole_fit.hpp"

#include <tenon/text.hpp>

#include <algorithm>
#include <ranges>

namespace tenon {
namespace {

/// Returns the end of a sentence that begins with the argument's name, or an empty string if it is valid.
std::string argument_fault(const CallParameter& parameter, const Value& given) {
    const ValueSchema& type = *parameter.attribute.type;
    if (!given) {
        return parameter.is_required ? "is missing" : "";
    }
    if (!fits_whole(given, type)) {
        const std::string shown = single_line(to_json_line(given));
        return fits(given, type) ? concat("is ", shown, ", a part of which does not fit ", type_text(type))
                                 : concat("is ", shown, ", but should be ", expectation(type));
    }
    return parameter.needs_reference && given.is_null() ? "is not set" : "";
}

}  // namespace

std::vector<ArgumentProblem> argument_problems(const CallSchema& call, const Value& arguments) {
    std::vector<ArgumentProblem> problems;
    std::vector<std::string_view> names;
    names.reserve(call.parameters.size());
    for (const CallParameter& parameter : call.parameters) {
        names.emplace_back(parameter.attribute.name);
    }
    for (const Member& given : arguments.members()) {
        if (!std::ranges::contains(names, given.name())) {
            problems.push_back({.argument = std::string{given.name()},
                                .message = concat("it has no parameter ", quote(given.name()),
                                                  did_you_mean(given.name(), names))});
        }
    }
    for (const CallParameter& parameter : call.parameters) {
        const std::string& name = parameter.attribute.name;
        if (const std::string fault = argument_fault(parameter, arguments[name]); !fault.empty()) {
            problems.push_back(
                {.argument = name, .message = concat("the argument ", quote(name), ' ', fault)});
        }
    }
    return problems;
}

std::string cannot_call(const CallSchema& call, std::string_view cause) {
    return concat("cannot call ", call.signature(), ": ", cause);
}

std::string missing_entity_message(const CallSchema& call) {
    return cannot_call(call, "its entity is not set, or no longer exists");
}

std::string missing_component_message(const CallSchema& call, std::string_view entity_label,
                                      std::span<const std::string_view> types) {
    const std::string guess = did_you_mean(call.owner, types);
    const std::string own = join_text(std::vector<std::string>(types.begin(), types.end()), ", ");
    return cannot_call(call, concat(entity_label, " has no ", call.owner,
                                    !guess.empty() || types.empty() ? guess : concat("; it has ", own)));
}

std::string component_problem(const CallSchema& call, std::string_view entity_label, const Value& fields) {
    std::vector<std::string_view> types;
    for (const char* role : {"kind", "components"}) {
        types.append_range(std::views::transform(fields[role].members(), &Member::name));
    }
    // A kind that generates its mesh has a renderer that no file stores.
    const bool may_be_implicit = call.owner == "MeshRenderer" && !fields["kind"].members().empty();
    return may_be_implicit || call.suits(types) ? std::string{}
                                                : missing_component_message(call, entity_label, types);
}

}  // namespace tenon
