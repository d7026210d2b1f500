#include "textflag.h"

// Each function here adds in the same order as its twin in plain.go.

// func dotAVX2(a, b []float32) float32
TEXT ·dotAVX2(SB), NOSPLIT, $0-52
	MOVQ a_base+0(FP), SI
	MOVQ a_len+8(FP), CX
	MOVQ b_base+24(FP), DI
	VXORPS Y0, Y0, Y0
	SUBQ $16, CX
	JLT  by8

by16:
	VMOVUPS (SI), Y1
	VMOVUPS 32(SI), Y2
	VMULPS (DI), Y1, Y1
	VMULPS 32(DI), Y2, Y2
	VADDPS Y2, Y1, Y1
	VADDPS Y1, Y0, Y0
	ADDQ $64, SI
	ADDQ $64, DI
	SUBQ $16, CX
	JGE  by16

by8:
	TESTQ $8, CX
	JEQ  reduce
	VMOVUPS (SI), Y1
	VMULPS (DI), Y1, Y1
	VADDPS Y1, Y0, Y0
	ADDQ $32, SI
	ADDQ $32, DI

reduce:
	VEXTRACTF128 $1, Y0, X1
	VADDPS X1, X0, X0
	VMOVHLPS X0, X0, X1
	VADDPS X1, X0, X0
	VMOVSHDUP X0, X1
	VADDSS X1, X0, X0
	ANDQ $7, CX
	JEQ  done

by1:
	VMOVSS (SI), X1
	VMULSS (DI), X1, X1
	VADDSS X1, X0, X0
	ADDQ $4, SI
	ADDQ $4, DI
	DECQ CX
	JNE  by1

done:
	VZEROUPPER
	MOVSS X0, ret+48(FP)
	RET

#define ADVANCE(n) \
	ADDQ $(4*n), SI \
	ADDQ $(4*n), DI \
	SUBQ $n, CX

#define AXPY(offset) \
	VMULPS offset(SI), Y0, Y1 \
	VADDPS offset(DI), Y1, Y1 \
	VMOVUPS Y1, offset(DI)

// func axpyAVX2(alpha float32, x, y []float32)
TEXT ·axpyAVX2(SB), NOSPLIT, $0-56
	VBROADCASTSS alpha+0(FP), Y0
	MOVQ x_base+8(FP), SI
	MOVQ x_len+16(FP), CX
	MOVQ y_base+32(FP), DI

by32:
	CMPQ CX, $32
	JLT  by8
	AXPY(0)
	AXPY(32)
	AXPY(64)
	AXPY(96)
	ADVANCE(32)
	JMP  by32

by8:
	CMPQ CX, $8
	JLT  by1
	AXPY(0)
	ADVANCE(8)
	JMP  by8

by1:
	TESTQ CX, CX
	JEQ  done
	VMULSS (SI), X0, X1
	VADDSS (DI), X1, X1
	VMOVSS X1, (DI)
	ADVANCE(1)
	JMP  by1

done:
	VZEROUPPER
	RET

// func scaleAVX2(alpha float32, x []float32)
TEXT ·scaleAVX2(SB), NOSPLIT, $0-32
	VBROADCASTSS alpha+0(FP), Y0
	MOVQ x_base+8(FP), SI
	MOVQ x_len+16(FP), CX

by8:
	CMPQ CX, $8
	JLT  by1
	VMULPS (SI), Y0, Y1
	VMOVUPS Y1, (SI)
	ADDQ $32, SI
	SUBQ $8, CX
	JMP  by8

by1:
	TESTQ CX, CX
	JEQ  done
	VMULSS (SI), X0, X1
	VMOVSS X1, (SI)
	ADDQ $4, SI
	DECQ CX
	JMP  by1

done:
	VZEROUPPER
	RET

// NEXT_TERM loads the term at R8: its row's start into AX, and its multiplier into all of Y12.
#define NEXT_TERM \
	MOVL (R8), AX           \
	VBROADCASTSS 4(R8), Y12 \
	ADDQ $8, R8

#define ADD_PRODUCT(offset, sum) \
	VMULPS offset(SI)(AX*4), Y12, Y13 \
	VADDPS Y13, sum, sum

// func addTermsAVX2(m []float32, terms []term, y []float32)
// A block of y stays in registers while every row is added to it.
TEXT ·addTermsAVX2(SB), NOSPLIT, $0-72
	MOVQ m_base+0(FP), SI
	MOVQ terms_base+24(FP), BX
	MOVQ terms_len+32(FP), DX
	MOVQ y_base+48(FP), DI
	MOVQ y_len+56(FP), CX
	TESTQ DX, DX
	JEQ  done
	LEAQ (BX)(DX*8), DX

by64:
	CMPQ CX, $64
	JLT  by32
	VMOVUPS 0(DI), Y0
	VMOVUPS 32(DI), Y1
	VMOVUPS 64(DI), Y2
	VMOVUPS 96(DI), Y3
	VMOVUPS 128(DI), Y4
	VMOVUPS 160(DI), Y5
	VMOVUPS 192(DI), Y6
	VMOVUPS 224(DI), Y7
	MOVQ BX, R8

by64row:
	NEXT_TERM
	ADD_PRODUCT(0, Y0)
	ADD_PRODUCT(32, Y1)
	ADD_PRODUCT(64, Y2)
	ADD_PRODUCT(96, Y3)
	ADD_PRODUCT(128, Y4)
	ADD_PRODUCT(160, Y5)
	ADD_PRODUCT(192, Y6)
	ADD_PRODUCT(224, Y7)
	CMPQ R8, DX
	JNE  by64row
	VMOVUPS Y0, 0(DI)
	VMOVUPS Y1, 32(DI)
	VMOVUPS Y2, 64(DI)
	VMOVUPS Y3, 96(DI)
	VMOVUPS Y4, 128(DI)
	VMOVUPS Y5, 160(DI)
	VMOVUPS Y6, 192(DI)
	VMOVUPS Y7, 224(DI)
	ADVANCE(64)
	JMP  by64

by32:
	CMPQ CX, $32
	JLT  by16
	VMOVUPS 0(DI), Y0
	VMOVUPS 32(DI), Y1
	VMOVUPS 64(DI), Y2
	VMOVUPS 96(DI), Y3
	MOVQ BX, R8

by32row:
	NEXT_TERM
	ADD_PRODUCT(0, Y0)
	ADD_PRODUCT(32, Y1)
	ADD_PRODUCT(64, Y2)
	ADD_PRODUCT(96, Y3)
	CMPQ R8, DX
	JNE  by32row
	VMOVUPS Y0, 0(DI)
	VMOVUPS Y1, 32(DI)
	VMOVUPS Y2, 64(DI)
	VMOVUPS Y3, 96(DI)
	ADVANCE(32)
	JMP  by32

by16:
	CMPQ CX, $16
	JLT  by8
	VMOVUPS 0(DI), Y0
	VMOVUPS 32(DI), Y1
	MOVQ BX, R8

by16row:
	NEXT_TERM
	ADD_PRODUCT(0, Y0)
	ADD_PRODUCT(32, Y1)
	CMPQ R8, DX
	JNE  by16row
	VMOVUPS Y0, 0(DI)
	VMOVUPS Y1, 32(DI)
	ADVANCE(16)
	JMP  by16

by8:
	CMPQ CX, $8
	JLT  by1
	VMOVUPS 0(DI), Y0
	MOVQ BX, R8

by8row:
	NEXT_TERM
	ADD_PRODUCT(0, Y0)
	CMPQ R8, DX
	JNE  by8row
	VMOVUPS Y0, 0(DI)
	ADVANCE(8)
	JMP  by8

by1:
	TESTQ CX, CX
	JEQ  done
	VMOVSS (DI), X0
	MOVQ BX, R8

by1row:
	NEXT_TERM
	VMULSS (SI)(AX*4), X12, X13
	VADDSS X13, X0, X0
	CMPQ R8, DX
	JNE  by1row
	VMOVSS X0, (DI)
	ADVANCE(1)
	JMP  by1

done:
	VZEROUPPER
	RET
