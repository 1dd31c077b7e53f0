#include "document/schema/call_catalog.hpp"

#include "document/shape.hpp"

#include <tenon/text.hpp>

#include <ranges>

namespace tenon {
namespace {

std::string call_name(bool is_system, std::string_view owner, std::string_view member) {
    return concat(is_system ? system_call_prefix : "", owner, '.', member);
}

}  // namespace

std::string CallSchema::name() const {
    return call_name(is_system, owner, member);
}

std::string CallSchema::signature() const {
    if (kind == Kind::action) {
        return name();
    }
    std::vector<std::string> spelled;
    spelled.reserve(parameters.size());
    for (const CallParameter& parameter : parameters) {
        spelled.push_back(concat(parameter.attribute.name, ": ", type_text(*parameter.attribute.type)));
    }
    return concat(name(), '(', join_text(spelled, ", "), ')');
}

std::string_view CallSchema::component() const {
    return is_system || kind == Kind::built_in ? std::string_view{} : owner;
}

const CallSchema* CallSchema::on_type(std::string_view type) const {
    if (type == owner && !is_of_base_class) {
        return this;
    }
    const auto spelled = [](const CallParameter& each) {
        return concat(each.attribute.name, ':', type_text(*each.attribute.type));
    };
    const auto found = std::ranges::find(*of_subclasses, type, &CallSchema::owner);
    return found != of_subclasses->end() &&
                   std::ranges::equal((*found)->parameters, parameters, {}, spelled, spelled)
               ? *found
               : nullptr;
}

bool CallSchema::suits(std::span<const std::string_view> types) const {
    return component().empty() ||
           std::ranges::any_of(types, [this](std::string_view type) { return on_type(type) != nullptr; });
}

void CallCatalog::add_for_base_class(std::string_view name, const std::string& base) {
    const CallSchema& declared = *by_name_.find(name)->second;
    const std::string base_name = call_name(false, base, declared.member);
    of_subclasses_[base_name].push_back(&declared);
    if (!by_base_class_name_.contains(base_name)) {
        CallSchema& call = calls_.emplace_back(declared);
        call.owner = base;
        call.owner_title = spelled_out(base);
        call.of_subclasses = &of_subclasses_[base_name];
        call.is_of_base_class = true;
        by_base_class_name_.emplace(base_name, &call);
    }
}

void CallCatalog::add(CallSchema call, std::span<const std::string> former_owners,
                      std::span<const std::string> former_members) {
    static const ValueSchema entity{.kind = ValueKind::entity, .initial = Value::null()};
    static const ValueSchema flag{.kind = ValueKind::boolean, .initial = Value::boolean(false)};
    static const ValueSchema text{.kind = ValueKind::string, .initial = Value::string("")};
    std::string name = call.name();
    if (by_name_.contains(name)) {
        return;
    }
    ValueSchema& arguments = values_.emplace_back();
    arguments = {.kind = ValueKind::structure,
                 .name = name,
                 .role = ValueType::Role::call_arguments,
                 .initial = Value::object()};
    for (const CallParameter& parameter : call.parameters) {
        const AttributeSchema& attribute = arguments.attributes.emplace_back(parameter.attribute);
        arguments.initial = with_member(arguments.initial, attribute.name, attribute.type->initial);
        has_former_names_ = has_former_names_ || !attribute.hints.former_names.empty();
    }
    call.item = &values_.emplace_back(
        ValueSchema{.kind = ValueKind::structure,
                    .name = "Call",
                    .attributes = {{.name = std::string{call_entity_key}, .type = &entity},
                                   {.name = std::string{call_instigator_key},
                                    .type = &flag,
                                    .hints = {.tooltip = std::string{instigator_tooltip}}},
                                   {.name = std::string{call_key}, .type = &text},
                                   {.name = std::string{call_arguments_key}, .type = &arguments}},
                    .initial = make_object({{call_entity_key, entity.initial},
                                            {call_instigator_key, flag.initial},
                                            {call_key, text.initial},
                                            {call_arguments_key, arguments.initial}})});

    call.of_subclasses = &of_subclasses_[name];
    const CallSchema& added = calls_.emplace_back(std::move(call));
    by_name_.emplace(std::move(name), &added);
    for (const std::string& member : former_members) {
        by_former_name_.emplace(call_name(added.is_system, added.owner, member), &added);
    }
    for (const std::string& owner : former_owners) {
        by_former_name_.emplace(call_name(added.is_system, owner, added.member), &added);
        for (const std::string& member : former_members) {
            by_former_name_.emplace(call_name(added.is_system, owner, member), &added);
        }
    }
    has_former_names_ = has_former_names_ || !by_former_name_.empty();
}

const CallSchema* CallCatalog::find(std::string_view name) const {
    if (const auto current = by_name_.find(name); current != by_name_.end()) {
        return current->second;
    }
    if (const auto inherited = by_base_class_name_.find(name); inherited != by_base_class_name_.end()) {
        return inherited->second;
    }
    const auto former = by_former_name_.find(name);
    return former != by_former_name_.end() ? former->second : nullptr;
}

std::string CallCatalog::unknown_call_message(std::string_view name) const {
    if (name.empty()) {
        return "no call is chosen";
    }
    const std::size_t dot = name.rfind('.');
    const std::string_view owner = name.substr(0, dot == std::string_view::npos ? 0 : dot + 1);
    std::vector<std::string_view> members;
    for (auto each = by_name_.lower_bound(owner);
         !owner.empty() && each != by_name_.end() && each->first.starts_with(owner); ++each) {
        members.push_back(std::string_view{each->first}.substr(owner.size()));
    }
    if (!members.empty()) {
        const std::string_view member = name.substr(owner.size());
        const std::string guess = did_you_mean(member, members);
        return concat(name.substr(0, dot), " has no action, function or attribute ", quote(member),
                      guess.empty() ? "; to call a method, declare it as an action or a function" : guess);
    }
    if (const std::string of_system = concat(system_call_prefix, name); by_name_.contains(of_system)) {
        return concat("there is no call ", quote(name), "; did you mean ", quote(of_system), '?');
    }
    std::vector<std::string_view> names{std::from_range, std::views::keys(by_name_)};
    names.append_range(std::views::keys(by_base_class_name_));
    const std::string ending = concat('.', name);
    if (const auto with_type =
            std::ranges::find_if(names, [&](std::string_view each) { return each.ends_with(ending); });
        with_type != names.end()) {
        return concat("there is no call ", quote(name), "; name its type too, as in ", quote(*with_type));
    }
    return concat("there is no call ", quote(name), did_you_mean(name, names));
}

const CallSchema* call_named_by(const Value& item, const ValueSchema& type) {
    return type.calls != nullptr ? type.calls->find(item[call_key].text()) : nullptr;
}

}  // namespace tenon
