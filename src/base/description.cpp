#include <tenon/description.hpp>
#include <tenon/text.hpp>

#include <algorithm>
#include <ranges>
#include <stdexcept>

namespace tenon {

AttributeDescription::AttributeDescription(TypeHints& type, const void* address, std::string_view name)
    : type_(&type) {
    const auto found = std::ranges::find_if(type.attributes, [&](const TypeHints::Attribute& attribute) {
        return attribute.address == address && attribute.name == name;
    });
    index_ = static_cast<std::size_t>(found - type.attributes.begin());
    if (index_ == type.attributes.size()) {
        type.attributes.push_back({.address = address, .name = std::string{name}});
    }
}

FunctionDescription::FunctionDescription(TypeHints& type, std::string_view name, FunctionType function)
    : type_(&type), index_(type.functions.size()) {
    function.name = name;
    type.functions.push_back(std::move(function));
}

FunctionDescription& FunctionDescription::parameters(std::initializer_list<std::string_view> names) {
    FunctionType& function = type_->functions[index_];
    if (names.size() != function.parameters.size()) {
        throw std::logic_error{concat("the function ", function.name, " has ",
                                      counted(function.parameters.size(), "parameter", "parameters"),
                                      ", but parameters() names ", names.size())};
    }
    for (const auto& [parameter, name] : std::views::zip(function.parameters, names)) {
        parameter.name = name;
    }
    return *this;
}

FunctionDescription& FunctionDescription::tooltip(std::string_view text) {
    type_->functions[index_].tooltip = text;
    return *this;
}

FunctionDescription& FunctionDescription::formerly(std::string_view name) {
    type_->functions[index_].former_names.emplace_back(name);
    return *this;
}

AttributeHints& AttributeDescription::hints() {
    return type_->attributes[index_].hints;
}

AttributeDescription& AttributeDescription::label(std::string_view text) {
    hints().label = text;
    return *this;
}

AttributeDescription& AttributeDescription::tooltip(std::string_view text) {
    hints().tooltip = text;
    return *this;
}

AttributeDescription& AttributeDescription::range(double minimum, double maximum) {
    hints().maximum = maximum;
    return at_least(minimum);
}

AttributeDescription& AttributeDescription::at_least(double minimum) {
    hints().minimum = minimum;
    return *this;
}

AttributeDescription& AttributeDescription::step(double step) {
    hints().step = step;
    return *this;
}

AttributeDescription& AttributeDescription::layer() {
    hints().control = AttributeHints::Control::layer;
    return *this;
}

AttributeDescription& AttributeDescription::layer_mask() {
    hints().control = AttributeHints::Control::layer_mask;
    return *this;
}

AttributeDescription& AttributeDescription::one_row() {
    hints().control = AttributeHints::Control::one_row;
    return *this;
}

AttributeDescription& AttributeDescription::translated(std::string_view plural) {
    hints().translated = true;
    hints().plural = plural;
    return *this;
}

AttributeDescription& AttributeDescription::defaults_to_actions() {
    hints().defaults_to_actions = true;
    return *this;
}

AttributeDescription& AttributeDescription::multiline() {
    hints().multiline = true;
    return *this;
}

AttributeDescription& AttributeDescription::heading(std::string_view text) {
    hints().heading = text;
    return *this;
}

AttributeDescription& AttributeDescription::shown_if(std::string_view attribute,
                                                     std::initializer_list<std::string_view> values) {
    hints().shown_by = attribute;
    hints().shown_for = {values.begin(), values.end()};
    return *this;
}

AttributeDescription& AttributeDescription::formerly(std::string_view name) {
    hints().former_names.emplace_back(name);
    return *this;
}

Enumerator& Enumerator::label(std::string_view text) {
    title = text;
    return *this;
}

Enumerator& Enumerator::formerly(std::string_view former_name) {
    former_names.emplace_back(former_name);
    return *this;
}

namespace detail {

// The compiler prints the values as "{Stance::idle, Stance::walk, (Stance)2}". A value that has no enumerator
// is printed as a cast.
void add_enumerators(std::vector<Enumerator>& list, std::string_view signature, std::int64_t first) {
    std::string_view items = signature.substr(signature.find("= ") + 3);
    items.remove_suffix(2);
    int nesting = 0;
    std::size_t start = 0;
    for (std::size_t i = 0; i <= items.size(); ++i) {
        const char letter = i < items.size() ? items[i] : ',';
        nesting += static_cast<int>(letter == '<' || letter == '(') -
                   static_cast<int>(letter == '>' || letter == ')');
        if (letter != ',' || nesting > 0) {
            continue;
        }
        std::string_view name = items.substr(start, i - start);
        name.remove_prefix(name.find_last_of(" :)") + 1);
        if (!name.empty() && !std::string_view{"-0123456789"}.contains(name.front())) {
            name.remove_suffix(name.ends_with('_') ? 1 : 0);
            list.push_back({.name = std::string{name}, .value = first});
        }
        start = i + 1;
        ++first;
    }
}

Enumerator& find_enumerator(std::vector<Enumerator>& list, std::string_view signature, std::int64_t value) {
    if (const auto found = std::ranges::find(list, value, &Enumerator::value); found != list.end()) {
        return *found;
    }
    const std::size_t size = list.size();
    add_enumerators(list, signature, value);
    if (list.size() == size) {
        list.push_back({.name = std::to_string(value), .value = value});
    }
    return list.back();
}

}  // namespace detail
}  // namespace tenon
