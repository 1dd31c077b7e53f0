#include "project/package.hpp"

#include "base/file.hpp"
#include "base/os/machine.hpp"
#include "base/text.hpp"
#include "document/json.hpp"

namespace tenon {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view manifest_name = "tenon-package.json";

}  // namespace

Result<Package> Package::read(const fs::path& folder) {
    const fs::path file = folder / manifest_name;
    const Result<ParsedJson> parsed = read_tenon_file(file);
    if (!parsed) {
        return std::unexpected{parsed.error()};
    }
    Package package{
        .id = std::string{parsed->value["id"].text()},
        .manifest = file,
        .library = folder / concat("libtenon_", folder.filename().native(), ".so"),
    };
    if (package.id.empty()) {
        return fail(R"(a package needs an id, such as "id": "studio.shapes")", file, line_of(file, {"id"}));
    }

    const Value& features = parsed->value["requires_cpu"];
    const auto is_known = [](const Value& feature) { return os::cpu_supports(feature.text()).has_value(); };
    if ((features && !features.is_array()) || !std::ranges::all_of(features.items(), is_known)) {
        return fail(R"('requires_cpu' must be a list of processor features, such as ["sse4.2", "avx2"])",
                    file, line_of(file, {"requires_cpu"}));
    }
    for (const Value& feature : features.items()) {
        package.required_cpu_features.emplace_back(feature.text());
    }
    return package;
}

Result<> Package::check_cpu() const {
    for (const std::string& feature : required_cpu_features) {
        if (!os::cpu_supports(feature).value_or(false)) {
            return fail(concat("the package ", quote(id), " needs a processor with ", feature,
                               ", which this one lacks; use another machine, or take it out of 'packages'"));
        }
    }
    return {};
}

Result<std::vector<Package>> shipped_packages() {
    std::vector<Package> packages;
    std::error_code error;
    for (fs::directory_iterator entry{os::engine_folder() / "lib/tenon/packages", error}, end; entry != end;
         entry.increment(error)) {
        if (!stamp_of(entry->path() / manifest_name)) {
            continue;
        }
        Result<Package> package = Package::read(entry->path());
        if (!package) {
            return std::unexpected{package.error()};
        }
        packages.push_back(*std::move(package));
    }
    std::ranges::sort(packages, {}, &Package::id);
    return packages;
}

Value list_of_shipped_packages() {
    std::vector<Value> entries;
    for (const Package& package : shipped_packages().value_or(std::vector<Package>{})) {
        entries.push_back(make_object({{"id", Value::string(package.id)}}));
    }
    return Value::array(entries);
}

}  // namespace tenon
