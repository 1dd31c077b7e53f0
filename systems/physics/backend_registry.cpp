#include "physics/backend_registry.hpp"

#include <tenon/diagnostic.hpp>
#include <tenon/text.hpp>

#include <algorithm>
#include <ranges>

namespace tenon {
namespace {

/// Returns the number of dot-separated words in `text`, or 0 if a word is empty or has a character that is
/// not in `alphabet`.
std::size_t count_words(std::string_view text, std::string_view alphabet) {
    std::size_t count = 0;
    for (const auto word : std::views::split(text, '.')) {
        if (word.empty() || std::string_view{word}.find_first_not_of(alphabet) != std::string_view::npos) {
            return 0;
        }
        ++count;
    }
    return count;
}

}  // namespace

std::vector<std::string> violations_of(const PhysicsBackendPlugin& plugin) {
    std::vector<std::string> violations;
    if (plugin.api_version != api_version) {
        violations.push_back(
            concat("it was built for API version ", plugin.api_version, ", not ", api_version));
    }
    if (count_words(plugin.id, "abcdefghijklmnopqrstuvwxyz0123456789_-") < 2) {
        violations.emplace_back("its id must be namespaced and in lower case, such as 'acme.physics'");
    }
    if (plugin.name.empty()) {
        violations.emplace_back("it needs a name");
    }
    if (count_words(plugin.version, "0123456789") != 3) {
        violations.emplace_back("its version must be three numbers, such as '1.0.0'");
    }
    if (plugin.create == nullptr) {
        violations.emplace_back("it needs a create function");
    }
    return violations;
}

BackendResult<> BackendRegistry::install(const PhysicsBackendPlugin& plugin) {
    return change(plugin.id, [&] { return add(plugin); });
}

BackendResult<> BackendRegistry::uninstall(std::string_view id) {
    return change(id, [&]() -> BackendResult<> {
        if (std::erase_if(installed_, [id](const auto* plugin) { return plugin->id == id; }) == 0) {
            return std::unexpected{concat("physics backend ", quote(id), " is not installed")};
        }
        return {};
    });
}

BackendResult<> BackendRegistry::change(std::string_view id, const std::function<BackendResult<>()>& edit) {
    if (locked_) {
        return std::unexpected{
            concat("physics backend ", quote(id),
                   " cannot be installed or uninstalled now: the world has taken its first "
                   "step; do it in on_attach or on_start")};
    }
    const PhysicsBackendPlugin* before = active();
    BackendResult<> edited = edit();
    if (active() != before && on_switch) {
        on_switch();
    }
    return edited;
}

BackendResult<> BackendRegistry::add(const PhysicsBackendPlugin& plugin) {
    if (const std::vector<std::string> violations = violations_of(plugin); !violations.empty()) {
        return std::unexpected{
            concat("physics backend ", quote(plugin.id), " is invalid: ", join_text(violations, "; "))};
    }
    std::erase_if(installed_, [&plugin](const auto* other) { return other->id == plugin.id; });
    installed_.push_back(&plugin);
    return {};
}

const PhysicsBackendPlugin* BackendRegistry::active() {
    take_registered();
    return installed_.empty() ? nullptr : installed_.back();
}

void BackendRegistry::lock() {
    take_registered();
    locked_ = true;
}

void BackendRegistry::take_registered() {
    if (std::exchange(has_registered_, true)) {
        return;
    }
    for (const PhysicsBackendPlugin* plugin : world_->extensions<PhysicsBackendPlugin>()) {
        if (const BackendResult<> added = add(*plugin); !added) {
            log_message(*world_, {.message = added.error()});
        }
    }
}

}  // namespace tenon
