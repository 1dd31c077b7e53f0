#include "project/code/toolchain.hpp"

#include "base/file.hpp"
#include "document/json/json.hpp"

#include <tenon/text.hpp>

namespace tenon {

Result<Toolchain> Toolchain::of_engine(const std::filesystem::path& engine_folder) {
    constexpr std::string_view fix_hint = "; run './dev build' in Tenon's folder to restore it";

    const std::filesystem::path sdk = engine_folder / "lib/cmake/Tenon";
    Result<ParsedJson> record = read_tenon_file(sdk / "toolchain.json");
    if (!record) {
        record.error().message += fix_hint;
        return std::unexpected{record.error()};
    }
    const Value& tools = record->value;
    for (const auto& [key, title] :
         {std::pair{"compiler", "the C++ compiler"}, {"cmake", "CMake"}, {"ninja", "Ninja"}}) {
        if (const std::string_view program = tools[key].text(); !stamp_of(program)) {
            return fail(concat("cannot build the plugins: ", title, " is missing from ", program, fix_hint));
        }
    }
    return Toolchain{
        .cmake = tools["cmake"].text(),
        .ninja = tools["ninja"].text(),
        .environment = tools["environment"].text(),
        .sdk = sdk,
        .identity = concat(sdk.native(), '\n', to_json(tools)),
    };
}

}  // namespace tenon
