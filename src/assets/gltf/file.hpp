// A .gltf or .glb file: its JSON, and the bytes of its buffers and buffer views.
#pragma once

#include "assets/gltf/field.hpp"
#include "assets/import/model_sources.hpp"

namespace tenon::gltf {

inline constexpr std::string_view draco_extension = "KHR_draco_mesh_compression";

/// Thrown for an error that already has a complete message, such as a missing file.
struct Refused {
    Diagnostic diagnostic;
};

class File {
public:
    /// `bytes` and `sources` must outlive the result. Adds the referenced files to `sources`.
    [[nodiscard]] static Result<File> parse(std::string_view bytes, ModelSources& sources);

    [[nodiscard]] Field operator[](std::string_view key) const { return Field{json_}[key]; }
    [[nodiscard]] bool uses(std::string_view extension) const;
    [[nodiscard]] ModelSources& sources() const { return *sources_; }

    /// Returns the decompressed bytes of a buffer view. They stay valid as long as this object.
    [[nodiscard]] std::string_view view(const Field& index);

    /// Returns the content of a "data:" URI, or nullopt for any other URI.
    [[nodiscard]] static std::optional<std::string> embedded_data(const Field& uri);

    /// Throws Refused with this message and the path of this file.
    [[noreturn]] void refuse(std::string message) const;

    /// Counts `bytes` against the memory limit, and throws if it is exceeded. Call this before allocating a
    /// size that the file specifies, because a small file can describe a model of any size.
    void spend(std::size_t bytes);

    /// The total number of bytes that spend() allows.
    std::size_t memory_limit = std::size_t{8} << 30U;

private:
    explicit File(ModelSources& sources) : sources_(&sources) {}

    void read_json(std::string_view bytes);
    void list_outside_files();
    [[nodiscard]] std::string_view buffer(const Field& index);
    [[nodiscard]] std::string_view slice(const Field& range);
    [[nodiscard]] std::string decompress(const Field& compression);

    ModelSources* sources_;
    Value json_;
    std::optional<std::string_view> binary_chunk_;
    std::map<std::size_t, std::string> buffers_;
    std::map<std::size_t, std::string> decompressed_views_;
    std::size_t spent_ = 0;
};

/// Calls `read`, and converts the reader's exceptions to an error about `file`.
template <class Read>
[[nodiscard]] auto catch_errors(const std::filesystem::path& file, Read read) -> Result<decltype(read())> {
    try {
        return read();
    } catch (const Invalid& error) {
        return damaged_model(error.what(), file);
    } catch (const Refused& refusal) {
        return std::unexpected{refusal.diagnostic};
    }
}

}  // namespace tenon::gltf
