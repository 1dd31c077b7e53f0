// For the programs that turn one picture into another: a triangle that covers it.

#ifdef VERTEX

out vec2 place;

void main() {
    place = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0;
    gl_Position = vec4(place * 2.0 - 1.0, 0.0, 1.0);
}

#else

uniform sampler2D source;

in vec2 place;  // from 0 to 1
out vec4 result;

// The source, that many of its texels away.
vec4 beside(vec2 texels) {
    return textureLod(source, place + texels / vec2(textureSize(source, 0)), 0.0);
}

#endif
