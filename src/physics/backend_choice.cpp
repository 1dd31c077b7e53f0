#include "physics/backend_choice.hpp"

#include "base/text.hpp"

#include <algorithm>
#include <ranges>

namespace tenon {
namespace {

/// How many dot-separated words `text` has; 0 if one is empty or strays from the alphabet.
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

Result<std::unique_ptr<PhysicsBackend>> make_backend(const Registry& registry,
                                                     const PhysicsSettings& settings) {
    if (registry.physics_backends().empty()) {
        return std::unexpected{Diagnostic{
            .severity = Severity::warning,
            .message = R"(there are bodies but no physics backend, so nothing will move or collide; add )"
                       R"({"id": "tenon.jolt"} to "packages" in tenon.json)"}};
    }
    const PhysicsBackendPlugin& plugin = *registry.physics_backends().back();
    if (const std::vector<std::string> violations = violations_of(plugin); !violations.empty()) {
        return fail(
            concat("physics backend ", quote(plugin.id), " is refused: ", join_text(violations, "; ")));
    }
    BackendResult<std::unique_ptr<PhysicsBackend>> backend = plugin.create(settings);
    if (!backend) {
        return fail(concat("physics backend ", quote(plugin.id), " cannot start: ", backend.error()));
    }
    return *std::move(backend);
}

}  // namespace tenon
