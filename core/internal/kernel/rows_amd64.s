#include "textflag.h"

// func dotRowsFMA(m []float32, rows []int32, x, dots []float32)
TEXT ·dotRowsFMA(SB), NOSPLIT, $0-96
	MOVQ m_base+0(FP), R8
	MOVQ rows_base+24(FP), BX
	MOVQ rows_len+32(FP), DX
	MOVQ x_base+48(FP), R9
	MOVQ x_len+56(FP), R10
	MOVQ dots_base+72(FP), R11

row:
	TESTQ DX, DX
	JEQ  done
	MOVL (BX), AX
	IMULQ R10, AX
	LEAQ (R8)(AX*4), DI
	MOVQ R9, SI
	MOVQ R10, CX
	VXORPS Y0, Y0, Y0
	VXORPS Y1, Y1, Y1
	VXORPS Y2, Y2, Y2
	VXORPS Y3, Y3, Y3

#define ADVANCE(n) \
	ADDQ $(4*n), SI \
	ADDQ $(4*n), DI \
	SUBQ $n, CX

#define DOT(offset, sum) \
	VMOVUPS offset(SI), Y4 \
	VFMADD231PS offset(DI), Y4, sum

by32:
	CMPQ CX, $32
	JLT  by8
	DOT(0, Y0)
	DOT(32, Y1)
	DOT(64, Y2)
	DOT(96, Y3)
	ADVANCE(32)
	JMP  by32

by8:
	CMPQ CX, $8
	JLT  by4
	DOT(0, Y0)
	ADVANCE(8)
	JMP  by8

by4:
	VADDPS Y1, Y0, Y0
	VADDPS Y3, Y2, Y2
	VADDPS Y2, Y0, Y0
	VEXTRACTF128 $1, Y0, X1
	VADDPS X1, X0, X0
	CMPQ CX, $4
	JLT  reduce
	VMOVUPS (SI), X4
	VFMADD231PS (DI), X4, X0
	ADVANCE(4)

reduce:
	VMOVHLPS X0, X0, X1
	VADDPS X1, X0, X0
	VMOVSHDUP X0, X1
	VADDSS X1, X0, X0

by1:
	TESTQ CX, CX
	JEQ  store
	VMOVSS (SI), X4
	VFMADD231SS (DI), X4, X0
	ADVANCE(1)
	JMP  by1

store:
	VMOVSS X0, (R11)
	ADDQ $4, R11
	ADDQ $4, BX
	DECQ DX
	JMP  row

done:
	VZEROUPPER
	RET

// NEXT_ROW points AX at the current columns of the R12th row, and loads its step into all of Y8.
#define NEXT_ROW \
	MOVL (BX)(R12*4), AX         \
	VBROADCASTSS (R9)(R12*4), Y8 \
	IMULQ R10, AX                \
	LEAQ (R8)(AX*4), AX          \
	INCQ R12

#define STEP(offset, x, back) \
	VMOVUPS offset(AX), Y9   \
	VFMADD231PS Y9, Y8, back \
	VFMADD231PS x, Y8, Y9    \
	VMOVUPS Y9, offset(AX)

#define NEXT_COLUMNS(n) \
	ADDQ $(4*n), R8 \
	ADVANCE(n)

// func backwardFMA(m []float32, rows []int32, steps, x, back []float32)
// A block of x and of back stays in registers while every row passes. There must be a row.
TEXT ·backwardFMA(SB), NOSPLIT, $0-120
	MOVQ m_base+0(FP), R8
	MOVQ rows_base+24(FP), BX
	MOVQ rows_len+32(FP), DX
	MOVQ steps_base+48(FP), R9
	MOVQ x_base+72(FP), SI
	MOVQ x_len+80(FP), R10
	MOVQ back_base+96(FP), DI
	MOVQ R10, CX

block:
	XORQ R12, R12
	VXORPS Y4, Y4, Y4
	CMPQ CX, $32
	JLT  by8
	VMOVUPS (SI), Y0
	VMOVUPS 32(SI), Y1
	VMOVUPS 64(SI), Y2
	VMOVUPS 96(SI), Y3
	VXORPS Y5, Y5, Y5
	VXORPS Y6, Y6, Y6
	VXORPS Y7, Y7, Y7

by32row:
	NEXT_ROW
	STEP(0, Y0, Y4)
	STEP(32, Y1, Y5)
	STEP(64, Y2, Y6)
	STEP(96, Y3, Y7)
	CMPQ R12, DX
	JNE  by32row
	VMOVUPS Y4, (DI)
	VMOVUPS Y5, 32(DI)
	VMOVUPS Y6, 64(DI)
	VMOVUPS Y7, 96(DI)
	NEXT_COLUMNS(32)
	JMP  block

by8:
	CMPQ CX, $8
	JLT  by4
	VMOVUPS (SI), Y0

by8row:
	NEXT_ROW
	STEP(0, Y0, Y4)
	CMPQ R12, DX
	JNE  by8row
	VMOVUPS Y4, (DI)
	NEXT_COLUMNS(8)
	JMP  block

by4:
	CMPQ CX, $4
	JLT  by1
	VMOVUPS (SI), X0

by4row:
	NEXT_ROW
	VMOVUPS (AX), X9
	VFMADD231PS X9, X8, X4
	VFMADD231PS X0, X8, X9
	VMOVUPS X9, (AX)
	CMPQ R12, DX
	JNE  by4row
	VMOVUPS X4, (DI)
	NEXT_COLUMNS(4)
	JMP  block

by1:
	TESTQ CX, CX
	JEQ  done
	VMOVSS (SI), X0

by1row:
	NEXT_ROW
	VMOVSS (AX), X9
	VFMADD231SS X9, X8, X4
	VFMADD231SS X0, X8, X9
	VMOVSS X9, (AX)
	CMPQ R12, DX
	JNE  by1row
	VMOVSS X4, (DI)
	NEXT_COLUMNS(1)
	JMP  block

done:
	VZEROUPPER
	RET

// func prefetch(m []float32, rows []int32, columns int)
TEXT ·prefetch(SB), NOSPLIT, $0-56
	MOVQ m_base+0(FP), R8
	MOVQ rows_base+24(FP), BX
	MOVQ rows_len+32(FP), DX
	MOVQ columns+48(FP), R10

row:
	TESTQ DX, DX
	JEQ  done
	MOVL (BX), AX
	IMULQ R10, AX
	LEAQ (R8)(AX*4), AX
	LEAQ (AX)(R10*4), CX
	ANDQ $-64, AX

line:
	PREFETCHT0 (AX)
	ADDQ $64, AX
	CMPQ AX, CX
	JCS  line
	ADDQ $4, BX
	DECQ DX
	JMP  row

done:
	RET
