// Filling in the arguments of a text, such as "{name}".
#pragma once

#include <tenon/ui/translator.hpp>

namespace tenon::ui {

/// An argument without a value stays as it is. With `isolates`, each value is wrapped in Unicode's marks that
/// keep its direction from affecting the text around it.
[[nodiscard]] std::string with_arguments(std::string_view text, const TextArguments& arguments,
                                         bool isolates);

}  // namespace tenon::ui
