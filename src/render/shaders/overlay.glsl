// Draws flat rectangles with rounded corners, in sRGB. Each instance is an OverlayQuad.

#ifdef VERTEX

layout(location = 0) in vec4 center_and_size;
layout(location = 1) in vec4 tint;
layout(location = 2) in vec4 across_and_radius;
layout(location = 3) in vec2 border_and_blur;
layout(location = 4) in vec4 source_rect;
layout(location = 5) in vec4 clip_corners;

uniform vec2 picture_size;

out vec2 offset;
flat out vec3 half_size_and_radius;
flat out vec4 color;
flat out vec2 edge;
out vec2 uv;
out vec4 inside_clip;

void main() {
    vec2 half_size = center_and_size.zw / 2.0;
    vec2 across = across_and_radius.xy;
    offset = (vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0 - 1.0) * (half_size + 0.5);
    half_size_and_radius = vec3(half_size, clamp(across_and_radius.z, 0.0, min(half_size.x, half_size.y)));
    color = tint;
    vec2 pixel = center_and_size.xy + across * offset.x + vec2(-across.y, across.x) * offset.y;
    edge = border_and_blur;
    uv = source_rect.xy + source_rect.zw * (offset / max(half_size, 1e-6) / 2.0 + 0.5);
    inside_clip = vec4(pixel - clip_corners.xy, clip_corners.zw - pixel);
    gl_Position = vec4((pixel / picture_size * 2.0 - 1.0) * vec2(1, -1), 0.0, 1.0);
}

#else

uniform sampler2D source;

in vec2 offset;
flat in vec3 half_size_and_radius;
flat in vec4 color;
flat in vec2 edge;
in vec2 uv;
in vec4 inside_clip;

out vec4 blended;

void main() {
    float radius = half_size_and_radius.z;
    vec2 past = abs(offset) - half_size_and_radius.xy + radius;
    float outside = length(max(past, 0.0)) + min(max(past.x, past.y), 0.0) - radius;
    blended = color * texture(source, uv);
    float covered = edge.y > 0.0 ? smoothstep(0.0, edge.y, -outside) : clamp(0.5 - outside, 0.0, 1.0);
    covered -= edge.x > 0.0 ? clamp(0.5 - outside - edge.x, 0.0, covered) : 0.0;
    blended.a *= all(greaterThanEqual(inside_clip, vec4(0))) ? covered : 0.0;
}

#endif
